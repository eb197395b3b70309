import { sayStored } from '@/lib/backend/platform/core/wording';
import { inRegions } from '@/lib/backend/platform/store/conditions';
import { documentOf } from '@/lib/backend/reading/extract/document';
import type { RequestContext } from '@/lib/backend/access/handler';
import { snippetIn } from '@/lib/backend/records/notices/snippet';
import { contains } from '@/lib/backend/platform/store/dialect';
import { fromJson } from '@/lib/backend/platform/core/json';
import { paginate, sortDirection } from '@/lib/backend/platform/store/paging';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Page } from '@/lib/contract/paging';
import type { Policy, PolicyHead, PolicyQuery, PolicyRow } from '@/lib/contract/policies';
import { regionName, regionPath } from '@/lib/domain/regions';
import { searchWords } from '@/lib/domain/search-text';
import { formatDay, type Instant } from '@/lib/domain/time';
import { policyNotFound } from './edit';
import { searchable } from './search-text';

const HEAD = ['id', 'title', 'issuer', 'documentNo', 'publishedOn', 'expiresOn', 'region', 'industries'] as const;

function headOf(row: Pick<Schema['policies'], (typeof HEAD)[number]>, now: Instant): PolicyHead {
  return {
    ...row,
    industries: fromJson(row.industries),
    regionName: row.region && regionName(row.region),
    expired: row.expiresOn !== null && row.expiresOn < formatDay(now),
  };
}

/** A library holds thousands of documents at most, so it is scanned and needs no index of words. */
export async function searchPolicies({ db, now }: RequestContext, query: PolicyQuery): Promise<Page<PolicyRow>> {
  const { region = [], industry = [], inForce } = query;
  const words = searchWords(query.keyword ?? '');
  const files = db.selectFrom('policyFiles').select('policyId');
  let found = db
    .selectFrom('policies')
    .select(HEAD)
    .select((row) =>
      row
        .selectFrom('policyFiles')
        .select(row.fn.countAll().as('total'))
        .whereRef('policyId', '=', 'policies.id')
        .as('files'),
    );
  for (const word of words.map(searchable)) {
    const inFile = files.where(contains(db, 'policyFiles.searchText', word));
    found = found.where((row) => row.or([contains(db, 'policies.searchText', word), row('id', 'in', inFile)]));
  }
  if (region.length > 0) {
    const above = region.flatMap(regionPath).map(({ code }) => code);
    found = found.where((row) =>
      row.or([row('region', 'is', null), row('region', 'in', [...above, ...region]), inRegions('region', region)]),
    );
  }
  if (industry.length > 0)
    found = found.where((row) => row.or(industry.map((name) => contains(db, 'industries', `"${name}"`))));
  if (inForce) found = found.where((row) => row('expiresOn', 'is', null).or('expiresOn', '>=', formatDay(now)));

  const page = await paginate(db, found.orderBy('publishedOn', sortDirection(query, 'desc')).orderBy('id'), query);
  const rows = page.rows.map(async (row) => ({
    ...headOf(row, now),
    files: Number(row.files),
    snippet: await snippetOf(
      db,
      row.id,
      words.filter((word) => !searchable(row.title).includes(searchable(word))),
    ),
  }));
  return { ...page, rows: await Promise.all(rows) };
}

async function snippetOf(db: Db, id: string, words: string[]): Promise<string | null> {
  if (words.length === 0) return null;
  const [policy, files] = await Promise.all([
    db.selectFrom('policies').select('content').where('id', '=', id).executeTakeFirst(),
    db.selectFrom('policyFiles').select('text').where('policyId', '=', id).execute(),
  ]);
  const body = documentOf({ html: policy?.content ?? '', text: null });
  return snippetIn(
    [body, ...files].map(({ text }) => text),
    words,
  );
}

export async function policyDetail({ db, now, t }: RequestContext, id: string): Promise<Policy> {
  const [policy, files] = await Promise.all([
    db
      .selectFrom('policies')
      .leftJoin('users', 'users.id', 'editorId')
      .selectAll('policies')
      .select('users.name as editor')
      .where('policies.id', '=', id)
      .executeTakeFirst(),
    db
      .selectFrom('policyFiles')
      .innerJoin('files', 'files.id', 'policyFiles.id')
      .select(['files.id', 'name', 'size', 'problem'])
      .where('policyId', '=', id)
      .orderBy('createdAt')
      .execute(),
  ]);
  if (!policy) throw policyNotFound();
  return {
    ...policy,
    ...headOf(policy, now),
    files: files.map((file) => ({ ...file, size: file.size ?? 0, problem: sayStored(t, file.problem) })),
  };
}
