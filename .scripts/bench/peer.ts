import { startWorkbench } from '@/e2e/support/workbench';
import { firstKeyAt } from '@/lib/backend/records/notices/sort-key';
import { noticeQuery, type NoticeQuery } from '@/lib/contract/notice-query';
import { fromWan } from '@/lib/domain/money';
import { typesUnder } from '@/lib/domain/notice-types';
import { startOf } from '@/lib/domain/time';
import { median, millisecondsOf, ms, report, shown, sideBySide } from './support/figures';
import { MEILISEARCH, withMeilisearch, type Meilisearch } from './support/meilisearch';
import { nameOf, QUERIES, SEARCH } from './support/queries';
import { corpusStore, inStore, type Store } from './support/stores';
import { noticeTexts, type NoticeText } from './support/texts';

const NOTICES = 22_652;

/** Meilisearch has no "either" and no fit: it gets "as many words as possible" and the newest first. */
function peerRequest({
  keyword = '',
  scope,
  region,
  type,
  startDate,
  minAmount,
  sortField,
  sortOrder,
}: NoticeQuery): object {
  const filter = [
    region && `province = '${region[0]}'`,
    type && `type IN [${type.flatMap(typesUnder)}]`,
    startDate && `sortKey >= ${firstKeyAt(startOf(startDate) ?? 0)}`,
    minAmount && `amount >= ${fromWan(minAmount)}`,
  ];
  const column = sortField === 'amount' || sortField === 'bidDeadline' ? sortField : 'sortKey';
  return {
    q: keyword.replaceAll('|', ' '),
    matchingStrategy: keyword.includes('|') ? 'last' : 'all',
    attributesToSearchOn: scope === 'title' ? ['title'] : ['*'],
    filter: filter.filter(Boolean),
    sort: [`${column}:${sortOrder ?? 'desc'}`],
    ...{ page: 1, hitsPerPage: 10 },
    attributesToRetrieve: ['sortKey', 'title', 'buyer', 'winners', 'amount'],
  };
}

async function compare(store: Store, peer: Meilisearch): Promise<void> {
  const api = await startWorkbench({ ...store, WORKBENCH_KEY: 'k'.repeat(32) }, ['--only', 'api']);
  try {
    const { call } = await api.addUser();
    const times: number[][] = [];
    for (const query of QUERIES) {
      const ours = (): Promise<{ totalRows: number }> => call(SEARCH, query);
      const request = peerRequest(noticeQuery.parse(query));
      const theirs = (): Promise<{ totalHits: number }> => peer.search({ ...request, attributesToCrop: ['body:30'] });
      const [own = NaN, other = NaN, bare = NaN] = (
        await sideBySide([ours, theirs, () => peer.search(request)], 15)
      ).map(median);
      times.push([own, other, bare]);
      console.log(
        `  ${nameOf(query)}: ${(await ours()).totalRows} hits, ${ms(own)}; Meilisearch ${(await theirs()).totalHits} hits, ${ms(other)}`,
      );
    }
    const [own = NaN, other = NaN, bare = NaN] = [0, 1, 2].map((side) => median(times.map((row) => row[side] ?? NaN)));
    report(`Over HTTP, ${NOTICES} notices: ${ms(own)} against ${ms(other)} at the median`, own / other, { atMost: 1 });
    console.log(`Without the passage round each hit, which we always give, Meilisearch takes ${ms(bare)}`);
  } finally {
    await api.stop();
  }
}

export async function run(): Promise<void> {
  if (!MEILISEARCH) return console.log('Skipped: meilisearch is not on the PATH. conda-forge has it.');
  const store = await corpusStore(NOTICES);
  const texts: NoticeText[] = [];
  await inStore(store, async ({ db }) => {
    for await (const page of noticeTexts(db)) texts.push(...page);
  });
  await withMeilisearch(async (peer) => {
    const seconds = (await millisecondsOf(() => peer.add(texts))) / 1000;
    console.log(`Meilisearch indexes ${shown(texts.length / seconds)} notices a second, given their text`);
    await compare(store, peer);
  });
}
