import { SEARCH } from './queries';
import type { Served } from './served';

/** The pages of a search's first tenders. */
async function usualNotices(user: Served['user']): Promise<string[]> {
  const { rows } = await user.call(SEARCH, { keyword: '服务器', type: 200, pageSize: 21 });
  return rows.map(({ id }) => `/bidsDetails/${id}`);
}

/** A search, and the tender whose page is of the middle size among its first hits. */
export async function usualPages({ user, open }: Served): Promise<Record<'list' | 'notice', string>> {
  const paths = await usualNotices(user);
  const sized = await Promise.all(paths.map(async (path) => ({ path, size: (await open(path)).length })));
  const notice = sized.sort((a, b) => a.size - b.size)[Math.floor(sized.length / 2)]?.path ?? '';
  return { list: `/opportunityCheck?keyword=${encodeURIComponent('服务器')}`, notice };
}
