import type { Output, Route } from '@/lib/contract';

/** A read-only call of the contract, as an assistant sees it. Its inputs and rights are the call's own. */
export interface Tool<R extends Route = Route> {
  route: R;
  description: string;
  /** The inputs that are worth an assistant's attention. */
  inputs: string[];
  /** Inputs that the call can do without, but this tool cannot. */
  needs?(given: Record<string, unknown>): string[];
  reply(data: Output<R>, link: (page: string) => string, input: Record<string, unknown>): object;
}

export const tool = <R extends Route>(declared: Tool<R>): Tool => declared as unknown as Tool;

export function pick<Row extends object, Key extends keyof Row>(row: Row, ...keys: Key[]): Pick<Row, Key> {
  return Object.fromEntries(keys.map((key) => [key, row[key]])) as Pick<Row, Key>;
}

const MONEY = /^(?:budget|bond|price|amount)$|(?:Budget|Price|Amount)$/;
const LONGEST_LIST = 50;

/** Leaves out what is empty, and says sums in yuan, since a model would take fen for yuan. */
export function shortened(value: unknown): unknown {
  if (Array.isArray(value)) {
    const more = value.length - LONGEST_LIST;
    return [...value.slice(0, LONGEST_LIST).map(shortened), ...(more > 0 ? [{ more }] : [])];
  }
  if (typeof value !== 'object' || value === null) return value;
  const stated = Object.entries(value).filter(([, item]) => item != null && item !== '' && item.length !== 0);
  return Object.fromEntries(
    stated.map(([key, item]) =>
      typeof item === 'number' && MONEY.test(key) ? [`${key}Yuan`, item / 100] : [key, shortened(item)],
    ),
  );
}
