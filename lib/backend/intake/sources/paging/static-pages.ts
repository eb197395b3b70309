import type { HtmlPage } from '../model/html-page';

/** Government sites publish lists as files: `index.htm`, then `index_1.htm` for page 2. */
export function staticPageName(page: number, extension: string): string {
  return page === 1 ? `index.${extension}` : `index_${page - 1}.${extension}`;
}

const PAGER_CALLS = [/Pager\(\{\s*size\s*:\s*(\d+)/, /createPageHTML\(\s*["']?(\d+)/, /countPage\s*=\s*["']?(\d+)/];

/** The page count that such a list hands to the script which draws its pager. */
export function scriptedPageCount({ source }: HtmlPage): number | undefined {
  const count = PAGER_CALLS.map((call) => call.exec(source)?.[1]).find(Boolean);
  return count === undefined ? undefined : Number(count);
}
