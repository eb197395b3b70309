import type { Services } from '@/lib/backend/platform/services';
import { BASE_PATH } from '@/lib/domain/wire';
import { addressEntry, type ConfigGroup } from './entries';
import { readConfig } from './store';

type Store = Pick<Services, 'db' | 'settings'>;

export const addressConfig = {
  name: 'address',
  title: 'config.address.title',
  entries: { address: addressEntry({ label: 'config.address.label', help: 'config.address.help', initial: '' }) },
} satisfies ConfigGroup;

/** The address that staff use, without the base path: PUBLIC_URL, else the one that an administrator confirmed. */
export async function publicAddress(store: Store): Promise<string | undefined> {
  return store.settings.PUBLIC_URL ?? URL.parse((await readConfig(store, addressConfig)).address)?.origin;
}

/** Where links in a request's answer lead, with the base path. With no public address, to where the request came from. */
export async function addressFor(request: Store & { origin: string }): Promise<string> {
  return ((await publicAddress(request)) ?? request.origin) + BASE_PATH;
}

/** Where links in messages lead, with the base path. With no public address they work only on the server itself. */
export async function siteAddress(store: Store): Promise<string> {
  const { WEB_PORT, PORT } = store.settings;
  return ((await publicAddress(store)) ?? `http://localhost:${WEB_PORT ?? PORT}`) + BASE_PATH;
}
