import { workOut } from '@/lib/backend/analysis/forecasts/work-out';
import { lotFinder } from '@/lib/backend/analysis/statistics/held/lots';
import { classifierOf } from '@/lib/backend/reading/product-lines/classify';
import { loadLineRules } from '@/lib/backend/records/notices/line-rules';
import { median, millisecondsOf, ms, report, shown } from './support/figures';
import { largest, mainPages } from './support/main-pages';
import { SEARCH } from './support/queries';
import { whileServingAsCarrier, type Served } from './support/served';
import { corpusStore, DIALECTS, inStore, LARGE, MEDIUM, type Store } from './support/stores';
import { headline } from './support/table';

/** Each is in over a tenth of the notices, and is asked for once. The first three only warm the code. */
const COMMON_WORDS = '公告 中标 单位 采购 项目 服务 工程 招标 建设 设备 有限公司 政府采购 联系方式 采购项目'.split(' ');
const WARMING_WORDS = 3;
const MOST_GROWTH = 2;
const LONGEST = 300;

/** Medians over a page's inputs, at the medium size and then the large. */
interface Timed {
  name: string;
  first: [number, number];
  later: [number, number];
}

const growthOf = ({ first, later }: Timed): number => Math.max(first[1] / first[0], later[1] / later[0]);
const longestOf = ({ first, later }: Timed): number => Math.max(first[1], later[1]);

/** The two take turns, so a busy moment falls on both. A page's last input only warms the code. */
async function timePages(sides: { served: Served; pages: Map<string, string[]> }[]): Promise<Timed[]> {
  const timed: Timed[] = [];
  for (const [name, { length }] of sides[0]?.pages ?? []) {
    const times = sides.map(() => ({ first: [] as number[], later: [] as number[] }));
    for (let input = length - 1; input >= 0; input--) {
      for (const view of input === length - 1 ? [null] : (['first', 'later'] as const)) {
        for (const [side, { served, pages }] of sides.entries()) {
          const time = await millisecondsOf(() => served.open(pages.get(name)?.[input] ?? ''));
          if (view) times[side]?.[view].push(time);
        }
      }
    }
    const both = (view: 'first' | 'later'): [number, number] => [
      median(times[0]?.[view] ?? []),
      median(times[1]?.[view] ?? []),
    ];
    const page = { name, first: both('first'), later: both('later') };
    const isMet = growthOf(page) <= MOST_GROWTH && longestOf(page) <= LONGEST;
    const [first, later] = [page.first, page.later].map((pair) => pair.map(shown).join(' to '));
    console.log(`${isMet ? 'met   ' : 'MISSED'} ${name}: first view ${first} ms, later ${later} ms`);
    timed.push(page);
  }
  return timed;
}

/** What is no page, and can be timed without changing the store. */
function timeJobs(store: Store): Promise<[name: string, time: number][]> {
  return inStore(store, async ({ db }) => {
    const [[buyer], classify] = [await largest(db, 'buyer'), classifierOf(await loadLineRules(db))];
    return [
      ['Reading the ledger and the companies at a start', await millisecondsOf(() => lotFinder({ db, now: 0 }))],
      ["Working out the largest buyer's forecasts", await millisecondsOf(() => workOut(db, buyer?.id ?? '', classify))],
    ];
  });
}

async function compareDatabases(sqlite: Served, postgres: Served): Promise<void> {
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (const keyword of COMMON_WORDS) {
    ours.push(await millisecondsOf(() => postgres.user.call(SEARCH, { keyword })));
    theirs.push(await millisecondsOf(() => sqlite.user.call(SEARCH, { keyword })));
    if (ours.length > WARMING_WORDS)
      console.log(`  ${keyword}: ${ms(ours.at(-1) ?? NaN)}, on SQLite ${ms(theirs.at(-1) ?? NaN)}`);
  }
  const [slow, quick] = [median(ours.slice(WARMING_WORDS)), median(theirs.slice(WARMING_WORDS))];
  headline('postgres', slow / quick, ms(slow), ms(quick));
}

function reportWorst(timed: Timed[], jobs: [string, number][]): void {
  const [steepest] = timed.toSorted((a, b) => growthOf(b) - growthOf(a));
  const [slowest] = timed.toSorted((a, b) => longestOf(b) - longestOf(a));
  if (!steepest || !slowest) return;
  const all = [...timed.map((page): [string, number] => [page.name, longestOf(page)]), ...jobs];
  console.log(`The ten slowest things at ${LARGE}:`);
  for (const [name, time] of all.sort((a, b) => b[1] - a[1]).slice(0, 10)) console.log(`  ${ms(time)}: ${name}`);
  const { first, later, name } = steepest;
  const [before, after] = first[1] / first[0] === growthOf(steepest) ? first : later;
  console.log(`The median page takes ${shown(median(timed.map(growthOf)))} times as long`);
  headline('pageGrowth', after / before, `${name}: ${ms(after)}`, ms(before));
  headline('slowestPage', longestOf(slowest) / 1000, slowest.name);
}

export async function run(): Promise<void> {
  const [medium, large] = [await corpusStore(MEDIUM), await corpusStore(LARGE)];
  const postgres = DIALECTS.includes('postgres') ? await corpusStore(LARGE, 'postgres') : undefined;
  const pagesIn = (store: Store): Promise<Map<string, string[]>> => inStore(store, ({ db }) => mainPages(db));
  const [mediumPages, largePages, jobs] = [await pagesIn(medium), await pagesIn(large), await timeJobs(large)];
  await whileServingAsCarrier(large, async (served) => {
    if (postgres) await whileServingAsCarrier(postgres, (other) => compareDatabases(served, other));
    const timed = await whileServingAsCarrier(medium, (other) =>
      timePages([
        { served: other, pages: mediumPages },
        { served, pages: largePages },
      ]),
    );
    reportWorst(timed, jobs);
    report(`Megabytes of all processes at ${LARGE}`, served.megabytes(), { atMost: 700 });
  });
}
