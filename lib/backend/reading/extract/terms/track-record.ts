import type { Fen } from '@/lib/domain/money';
import { parseMoney } from '@/lib/domain/parse-money';
import type { Sheet } from '../document/sheet';
import type { Found } from '../finding';
import { type Clause, piecesOf } from './clauses';
import { asksTrackRecord, LEFT_BLANK } from './conditions';
import { TRACK_RECORD } from './wordings';

const WAIVED = /无[须需]具[备有][^,]{0,8}(?:经验|业绩)|业绩(?:要求|条件)?:(?:无|\/|不作?要求)$/;
const DEFINES = /界定|认定标准|(?:类似|同类)[^,]{0,12}指|单[项个份笔]合同|合同(?:总?金额|额|价)/;
const SCORES = /[得加计][\d.]{1,4}分|不得分|打分/;
const SUM =
  /(\d[\d,]{0,12}(?:\.\d{1,6})?|[壹贰叁肆伍陆柒捌玖拾佰仟一二两三四五六七八九十百千]{1,8})(?:\(含\))?([万亿]元?|元)(?![方平立㎡吨千人户册株条次米mM/])/g;
const OTHER_SUM = /(?:注册资[本金]|资产|营业[额收]入?|销售额|保证金|保额|其中)[^,]{0,14}$/;

export interface TrackRecord {
  required: Found<boolean> | null;
  amount: Found<Fen> | null;
}

/** Whether past contracts are a condition for bidding, and the least that one must be worth. */
export function readTrackRecord(sheet: Sheet, eligibility: Clause[]): TrackRecord {
  const clauses = eligibility.filter(({ text }) => !SCORES.test(text) && !text.startsWith('□'));
  const waiver = clauses.find(({ text }) => WAIVED.test(text));
  const asking = clauses.filter(
    (clause) =>
      TRACK_RECORD.test(clause.text) &&
      !sheet.matchAt(LEFT_BLANK, clause.end) &&
      !(waiver && /界定/.test(clause.text)) &&
      piecesOf(clause).some(({ text }) => asksTrackRecord(text)),
  );
  const [first] = asking;
  if (!first) return { required: waiver ? { ...waiver, value: false } : null, amount: null };
  const sums = clauses
    .filter((clause) => asking.includes(clause) || DEFINES.test(clause.text))
    .flatMap((clause) => leastSumIn(clause.text).map((value) => ({ start: clause.start, end: clause.end, value })));
  return { required: { ...first, value: true }, amount: sums.sort((a, b) => a.value - b.value)[0] ?? null };
}

function leastSumIn(text: string): Fen[] {
  return [...text.matchAll(SUM)].flatMap(({ 1: figures, 2: unit, index }) => {
    const fen = OTHER_SUM.test(text.slice(0, index)) ? null : parseMoney(`${figures}${unit}`)?.fen;
    return fen && fen >= 500_000 ? fen : [];
  });
}
