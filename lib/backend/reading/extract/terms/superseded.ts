import type { Range } from '../document/model';
import { rangeOfMatch, type Sheet } from '../document/sheet';
import type { Clause } from './clauses';
import { cellsUnder, type Place } from './columns';

const CHANGED = '(?:更正|变更|修改|调整|更改|澄清)';
const MARKERS = new RegExp(
  `(?<old>(?<![\\u4e00-\\u9fff])原(?!厂|件|则|材料|公告的)|${CHANGED}前)|(?<cut>删[除去]|取消(?!其|投标|中标|成交))|现?(?:${CHANGED}|改)[为成]|${CHANGED}后(?:的?内容)?为?|现(?:内容|要求)?为?(?=:)`,
  'g',
);
const LONGEST_QUOTE = 3000;
const MOST_CHANGES = 100;

/** The passages that a correction quotes in order to replace or delete them, with the words that say so. */
function oldPassages(sheet: Sheet, clauses: Clause[], tables: Place[][][]): Range[] {
  const old: Range[] = tables.flatMap((rows) =>
    cellsUnder(rows, new RegExp(`^(?:${CHANGED}前|原)`)).flatMap((row) => row.map(({ cell }) => cell)),
  );
  let opened: number | null = null;
  for (const marker of sheet.matches(MARKERS).slice(0, MOST_CHANGES)) {
    const { start, end } = rangeOfMatch(marker);
    const own = clauses.findLast((clause) => clause.start <= start) ?? { start, end };
    const quoted = /“[^“]*”[^“”]{0,12}$/.exec(sheet.before(start, LONGEST_QUOTE))?.[0];
    if (marker.groups?.old) opened = start;
    else if (marker.groups?.cut) {
      const quote = sheet.matchAt(/[^“。]{0,40}“[^”]{0,3000}”/y, end)?.[0];
      old.push({ start: own.start, end: quote ? end + quote.length : own.end });
    } else {
      old.push({ start: opened ?? (quoted ? start - quoted.length : own.start), end });
      opened = null;
    }
  }
  return old.sort((a, b) => a.start - b.start);
}

/** A correction's clauses as they now stand, without what it supersedes. */
export function standingClauses(sheet: Sheet, clauses: Clause[], tables: Place[][][]): Clause[] {
  const old = oldPassages(sheet, clauses, tables).slice(0, MOST_CHANGES);
  return clauses.flatMap((clause) => {
    let { start, end } = clause;
    for (const passage of old) {
      if (passage.end <= start || passage.start >= end) continue;
      if (passage.end < end) start = passage.end;
      else end = Math.max(start, passage.start);
    }
    const [, lead = '', text = ''] = /^([:“"]*)([^]*?)[”"]?$/.exec(sheet.slice({ start, end })) ?? [];
    return text ? { ...clause, text, start: start + lead.length, end: start + lead.length + text.length } : [];
  });
}
