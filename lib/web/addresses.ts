import { toQuery } from '@/lib/domain/route';
import type { ProviderName } from '@/lib/domain/sign-on';
import { BASE_PATH } from '@/lib/domain/wire';

export const HOME = '/index';

export type Query = Record<string, string | string[] | undefined>;

const SOMEWHERE = 'http://workbench.invalid';
const BASE_PREFIX = new RegExp(`^${BASE_PATH}(?=[/?#]|$)`);

/** An address under the base path, made from one that anybody may have supplied. Any other gives the home page. */
export function withinWorkbench(wanted: unknown): string {
  if (typeof wanted !== 'string' || !wanted.startsWith('/')) return HOME;
  try {
    const { origin, pathname, search, hash } = new URL(wanted, SOMEWHERE);
    const path = pathname.replace(BASE_PREFIX, '');
    const isPage = origin === SOMEWHERE && /^\/(?!\/|api\/|_next\/)./.test(path);
    return isPage ? path + search + hash : HOME;
  } catch {
    return HOME;
  }
}

/** The sign-in page, which leads back to `address` afterwards. */
export function signInAddress(address: string): string {
  return `/login${toQuery({ redirect: address })}`;
}

/** Leads to a provider's sign-on. `own` binds the identity to the signed-in user, in place of signing in with it. */
export function signOnAddress(provider: ProviderName, query: { redirect: string; framed?: true; own?: true }): string {
  return `${BASE_PATH}/api/sign-on-start${toQuery({ provider, ...query })}`;
}

/** A query's value, where the page expects only one. */
export function single(value: Query[string]): string | undefined {
  return Array.isArray(value) ? value[0] : value;
}
