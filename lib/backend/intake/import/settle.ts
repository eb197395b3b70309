import { DATE_ORDERS } from '@/lib/domain/import-fields';
import { readingsOf } from './columns/dates';
import type { ColumnEvidence } from './columns/evidence';
import { judgeUnits, type UnitVerdict } from './columns/units';
import type { Survey } from './findings';

const RUNNING_NUMBER = /^(?:序号?|编号|行号|no\.?|#|index|unnamed.*)$/i;
const MOST_NAMED = 30;

/** Settles what the columns' values can, and asks about the rest. */
export function settleColumns(survey: Survey, evidence: ColumnEvidence[]): void {
  const { choices } = survey;
  const units = judgeUnits(
    evidence.filter(({ bareSum }) => bareSum),
    choices,
  );
  for (const each of evidence) {
    const { column, samples } = each;
    const { name } = column;
    // A running number is no key: the next sheet's row 1 would replace this one's.
    const field = column.field === 'id' && each.countsRows && samples.length > 0 ? 'ignore' : column.field;
    if (field !== column.field) choices.fields = { ...choices.fields, [name]: field };
    const verdict = units.get(each);
    survey.columns.push({ name, field, samples, lacksUnit: verdict !== undefined && verdict.by !== 'header' });
    if (verdict) settleUnit(survey, each, verdict);
  }
  const unused = survey.columns
    .filter(({ name, field, samples }) => field === 'ignore' && samples.length > 0 && !RUNNING_NUMBER.test(name))
    .map(({ name }) => name);
  if (unused.length > 0) {
    const values = {
      count: unused.length,
      columns: unused.slice(0, MOST_NAMED).join('、') + (unused.length > MOST_NAMED ? '…' : ''),
    };
    survey.remarks.push({ key: 'importing.remark.unused', values });
  }
  settleDateOrder(survey, evidence);
  settleDecimalMark(survey, evidence);
}

function settleUnit(
  survey: Survey,
  { column: { name }, bareSum }: ColumnEvidence,
  { unit, by, ceiling }: UnitVerdict,
): void {
  const { choices } = survey;
  if (!bareSum) return;
  if (by === 'nobody') survey.questions.push({ about: 'unit', column: name, example: bareSum });
  if (unit) choices.units = { ...choices.units, [name]: unit };
  if (ceiling) choices.ceilings = { ...choices.ceilings, [name]: ceiling };
  if (by !== 'format' && by !== 'size') return;
  choices.assumedYuan = [...(choices.assumedYuan ?? []), name];
  const key = by === 'format' ? 'importing.remark.yuanByFormat' : 'importing.remark.yuanBySize';
  survey.remarks.push({ key, values: { column: name, value: bareSum.value } });
}

function settleDateOrder(survey: Survey, evidence: ColumnEvidence[]): void {
  const doubtful = evidence.find(({ doubtfulDate }) => doubtfulDate);
  survey.hasDoubtfulDates = doubtful !== undefined;
  if (!doubtful?.doubtfulDate || survey.choices.dateOrder) return;
  const [order, another] = DATE_ORDERS.filter((each) => evidence.every(({ dateOrders }) => dateOrders.includes(each)));
  if (order && !another) {
    survey.choices.dateOrder = order;
    survey.remarks.push({ key: 'importing.remark.dateOrder', values: { order } });
  } else
    survey.questions.push({
      about: 'dateOrder',
      column: doubtful.column.name,
      example: doubtful.doubtfulDate,
      orders: [...readingsOf(doubtful.doubtfulDate.value).keys()],
    });
}

function settleDecimalMark(survey: Survey, evidence: ColumnEvidence[]): void {
  const marks = new Set(evidence.flatMap(({ decimalMarks }) => [...decimalMarks]));
  if (!marks.has('comma') || marks.has('point')) return;
  survey.choices.decimalComma = true;
  survey.remarks.push({ key: 'importing.remark.decimalComma' });
}
