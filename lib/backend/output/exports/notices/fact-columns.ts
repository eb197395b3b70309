import { column, joined, SUM, TIME, yesOrNo } from '@/lib/backend/output/exports/columns';
import type { ExportColumn } from '@/lib/backend/output/exports/list-export';
import { type EvaluationMethod, FACT_NAMES, FACTS, type FactOfKind } from '@/lib/domain/facts';
import { inWan } from '@/lib/domain/money';
import type { ExportedNotice } from './load';

type Column = ExportColumn<ExportedNotice>;
type PlainFact = FactOfKind<(typeof PLAIN_KINDS)[number]>;

const PLAIN_KINDS = ['text', 'money', 'time', 'yesNo', 'names', 'texts', 'method'] as const;
const LOOKS: Partial<Record<string, Partial<Column>>> = { money: SUM, time: TIME, yesNo: { width: 16 } };

/** An optional column for each fact that fits a cell and has none among `columns`. */
export function otherFactColumns(columns: Column[]): Column[] {
  return FACT_NAMES.filter((fact): fact is PlainFact => PLAIN_KINDS.some((kind) => kind === FACTS[fact].kind))
    .filter((fact) => !columns.some(({ key }) => key === fact))
    .map((fact) =>
      column<ExportedNotice>(
        fact,
        ({ facts: { [fact]: value } }, context) => {
          if (typeof value === 'number') return inWan(value);
          if (typeof value === 'boolean') return yesOrNo(value, context);
          if (fact === 'evaluationMethod') return value && context.t(`notice.methods.${value as EvaluationMethod}`);
          return Array.isArray(value) ? joined(value) : value;
        },
        { ...(LOOKS[FACTS[fact].kind] ?? { width: 40 }), extra: true },
      ),
    );
}
