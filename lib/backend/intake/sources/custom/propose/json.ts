import type { SourceRules } from '@/lib/contract/source-rules';
import { isRecord, plainTitle, textAt } from '@/lib/backend/intake/sources/model/json-reply';
import { fullDate } from '../dates';
import { isAddress } from '../row-view';
import { best, BUYER_LABEL, distinctShare, publicationColumn, REGION_LABEL, share, titleLikeness } from './scoring';

const DEEPEST = 6;
const SAMPLE_ROWS = 20;

/** Every value in some JSON with its dotted path, stopping at arrays. */
function* leaves(value: unknown, path = ''): Generator<[string, unknown]> {
  if (!isRecord(value) || Array.isArray(value)) yield [path, value];
  else if (path.split('.').length < DEEPEST) {
    for (const [key, child] of Object.entries(value)) yield* leaves(child, path ? `${path}.${key}` : key);
  }
}

/** Where a detail call's reply holds the body: its longest text, if that is long enough to be one. */
export function bodyPath(json: unknown): string {
  return best(leaves(json), ([, value]) => (typeof value === 'string' ? value.length - 60 : 0))?.[0] ?? '';
}

export function columnsOf(rows: unknown[]): { rules: Partial<SourceRules>; likeness: number } | undefined {
  const paths = [...new Set(rows.flatMap((row) => [...leaves(row)].map(([path]) => path)))];
  const column = (path: string): (string | undefined)[] => rows.map((row) => textAt(row, path));
  const titles = (path: string): number => titleLikeness(column(path).map(plainTitle));
  const title = best(
    paths,
    (path) => titles(path) * (/title|标题/i.test(path) ? 2 : /name|名称/i.test(path) ? 1.5 : 1),
  );
  const unique = paths.filter((path) => distinctShare(column(path)) >= 0.9);
  const address = best(
    unique,
    (path) =>
      share(column(path), isAddress) *
      (/img|image|pic|icon/i.test(path) ? 0 : 1) *
      (/url|link|href/i.test(path) ? 2 : Number(share(column(path), (value) => /[\s<]/.test(value ?? '')) === 0)),
  );
  const link =
    address ??
    best(unique, (path) =>
      /(?:^|\.)id$/i.test(path) ? 3 : /id$/i.test(path) ? 2 : Number(/key|code|no$|编号/i.test(path)),
    );
  if (!title || !link) return undefined;

  const dateLike = paths.filter(
    (path) => path !== link && !/id$/i.test(path) && share(column(path), (value) => (value ?? '').length <= 35) === 1,
  );
  const date = publicationColumn(dateLike.map((pick) => ({ pick, label: pick, dates: column(pick).map(fullDate) })));
  const named = (label: RegExp): string =>
    paths.find(
      (path) => label.test(path) && share(column(path), (value) => /\p{Script=Han}/u.test(value ?? '')) > 0.5,
    ) ?? '';
  const body =
    best(paths, (path) => share(column(path), (value) => /<(?:p|div|table|br)\b/i.test(value ?? '')) - 0.5) ?? '';
  const bodyFrom = body ? 'row' : address ? 'page' : 'none';
  return {
    rules: { title, link, date, region: named(REGION_LABEL), buyer: named(BUYER_LABEL), body, bodyFrom },
    likeness: titles(title) * (date ? 1 : 0.2),
  };
}

export function proposeJson(json: unknown): Partial<SourceRules> | undefined {
  const lists = [...leaves(json)].flatMap(([rows, value]) =>
    Array.isArray(value) ? [{ rows, count: value.length, found: columnsOf(value.slice(0, SAMPLE_ROWS)) }] : [],
  );
  const list = best(lists, ({ count, found }) => Math.sqrt(count) * (found?.likeness ?? 0));
  return list && { format: 'json', rows: list.rows, ...list.found?.rules };
}
