export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each piece of work's times. They take turns, after one round to warm up, so a busy moment falls on all alike. */
export async function sideBySide(works: (() => Promise<unknown>)[], rounds: number): Promise<number[][]> {
  const times = works.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, work] of works.entries()) times[index]?.push(await millisecondsOf(work));
  }
  return times.map((each) => each.slice(1));
}

export const shown = (value: number): string =>
  value >= 100 || Number.isInteger(value) ? value.toFixed(0) : value.toPrecision(3);

export const ms = (value: number): string => `${shown(value)} ms`;

export type Target = { atMost: number } | { atLeast: number };

export const meets = (value: number, target: Target): boolean =>
  'atMost' in target ? value <= target.atMost : value >= target.atLeast;

/** Prints a figure against its target. A miss makes the exit code 1. */
export function report(label: string, value: number, target: Target): void {
  const isMet = meets(value, target);
  const wanted = 'atMost' in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${label}: ${shown(value)} (${wanted})`);
  if (!isMet) process.exitCode = 1;
}
