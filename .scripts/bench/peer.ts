import { startWorkbench } from '@/e2e/support/workbench';
import { firstKeyAt } from '@/lib/backend/records/notices/sort-key';
import { noticeQuery, type NoticeQuery } from '@/lib/contract/notice-query';
import { fromWan } from '@/lib/domain/money';
import { typesUnder } from '@/lib/domain/notice-types';
import { parseSearch, type Term } from '@/lib/domain/search-syntax';
import { startOf } from '@/lib/domain/time';
import { TOTAL_CAP } from '@/lib/domain/wire';
import { median, ms, sideBySide } from './support/figures';
import { MEILISEARCH, withMeilisearch, type Meilisearch } from './support/meilisearch';
import { nameOf, QUERIES, SEARCH } from './support/queries';
import { corpusStore, type Store } from './support/stores';
import { headline } from './support/table';
import { allNoticeTexts, type NoticeText } from './support/texts';

const NOTICES = 22_652;
/** Rounds of all the queries, in which V8 compiles what is hot. */
const WARM_UP = 30;
const FIELDS = ['title', 'buyer', 'winners', 'body'] as const;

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

/** How many notices hold the words, by a plain scan of their text. */
function scannedHits(texts: NoticeText[], keyword: string): number {
  const { groups, excluded } = parseSearch({ keyword });
  const found = texts.filter((notice) => {
    const holds = ({ text }: Term): boolean => FIELDS.some((field) => notice[field].includes(text));
    return groups.every((group) => group.some(holds)) && !excluded.some(holds);
  });
  return Math.min(found.length, TOTAL_CAP);
}

async function compare(store: Store, peer: Meilisearch, texts: NoticeText[]): Promise<void> {
  const api = await startWorkbench({ ...store, WORKBENCH_KEY: 'k'.repeat(32) }, ['--only', 'api']);
  try {
    const { call } = await api.addUser();
    const asks = QUERIES.map((query) => {
      const request = { ...peerRequest(noticeQuery.parse(query)), attributesToCrop: ['body:30'] };
      return { query, both: [() => call(SEARCH, query), () => peer.search(request)] };
    });
    await sideBySide(
      asks.flatMap(({ both }) => both),
      WARM_UP,
    );
    const times: number[][] = [];
    const misses = { own: 0, other: 0 };
    for (const { query, both } of asks) {
      const [own = NaN, other = NaN] = (await sideBySide(both, 15)).map(median);
      times.push([own, other]);
      const words = { keyword: String(query.keyword) };
      const held = scannedHits(texts, words.keyword);
      const { totalRows } = await call(SEARCH, words);
      const { totalHits } = await peer.search(peerRequest(noticeQuery.parse(words)));
      misses.own += Number(totalRows < held);
      misses.other += Number(totalHits < held);
      console.log(
        `  ${nameOf(query)}: ${ms(own)}, Meilisearch ${ms(other)}; of ${held} hits, ${totalRows} and ${totalHits}`,
      );
    }
    const [own = NaN, other = NaN] = [0, 1].map((side) => median(times.map((row) => row[side] ?? NaN)));
    headline('search', own / other, ms(own), ms(other));
    headline('searchMisses', misses.own, `${misses.own} of ${QUERIES.length}`, String(misses.other));
  } finally {
    await api.stop();
  }
}

export async function run(): Promise<void> {
  if (!MEILISEARCH) return console.log('Skipped: meilisearch is not on the PATH. conda-forge has it.');
  const store = await corpusStore(NOTICES);
  const texts = await allNoticeTexts(store);
  await withMeilisearch(async (peer) => {
    await peer.add(texts);
    await compare(store, peer, texts);
  });
}
