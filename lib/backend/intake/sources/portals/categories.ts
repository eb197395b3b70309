import type { Messages } from '@/messages';
import type { Category } from '../model/portal';

export type CategoryKind = keyof Messages['portals']['categories'];

/** Categories from a table of the portal's codes: those that are read by default, then those on offer. */
export function categoriesOf(usual: [string, CategoryKind][], optional: [string, CategoryKind][] = []): Category[] {
  const category = ([code, kind]: [string, CategoryKind]): Category => ({
    code,
    label: { key: `portals.categories.${kind}`, values: { code } },
  });
  return [...usual.map(category), ...optional.map((row) => ({ ...category(row), optional: true }))];
}

/** `330000` for any division of Zhejiang. */
export const provinceCode = (region: string | undefined): string | undefined => region && `${region.slice(0, 2)}0000`;
