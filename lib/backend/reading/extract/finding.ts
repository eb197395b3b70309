import type { FactName, Facts } from '@/lib/contract/facts';
import type { Range } from './document/model';

/** A value, and the stretch of the page that states it. */
export interface Found<Value> extends Range {
  value: Value;
}

/** One of the statements of a fact. The lowest rank wins, then the first. */
export interface Finding<Value> extends Found<Value> {
  rank: number;
  /** Whether it speaks of the very same thing, so that losing with another value is a conflict. */
  isRival?: boolean;
}

/** The winning statement of a fact. */
export interface Verdict<Value> {
  value: Value;
  passages: Range[];
  rivals?: Found<string | number>[];
}

export type Verdicts = { [Name in FactName]?: Verdict<NonNullable<Facts[Name]>> | null };

/** Added to the rank of what the summary table says: it loses to the same label in the body, and to no weaker one. */
const SUMMARY_PENALTY = 0.5;

export function settle<Value extends string | number>(
  page: { inSummary(at: number): boolean },
  findings: Finding<Value>[],
  agree: (one: Value, other: Value) => boolean = Object.is,
): Verdict<Value> | null {
  const rankOf = ({ rank, start }: Finding<Value>): number => rank + (page.inSummary(start) ? SUMMARY_PENALTY : 0);
  const [best, ...rest] = findings.toSorted((a, b) => rankOf(a) - rankOf(b) || a.start - b.start);
  if (!best) return null;
  const rivals = rest.filter(({ isRival, value }) => isRival && !agree(value, best.value));
  return { value: best.value, passages: [best], rivals };
}

/** Reasons why a statement is not what its label suggests. Each is named for what the statement is instead. */
export type Vetoes<Statement> = Record<string, (statement: Statement) => boolean>;

export function unvetoed<Statement>(statements: Statement[], vetoes: Vetoes<NoInfer<Statement>>): Statement[] {
  const tests = Object.values(vetoes);
  return statements.filter((statement) => !tests.some((vetoes) => vetoes(statement)));
}

export function verdictOf<Value>(found: Found<Value> | null | undefined): Verdict<Value> | null {
  return found ? { value: found.value, passages: [found] } : null;
}

export function listVerdict<Value>(found: Found<Value>[]): Verdict<Value[]> | null {
  return found.length > 0 ? { value: found.map(({ value }) => value), passages: found } : null;
}

export function distinctBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>();
  return items.filter((item) => {
    const key = keyOf(item);
    return !seen.has(key) && seen.add(key);
  });
}
