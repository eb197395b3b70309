import { BASE_PATH } from '@/lib/domain/wire';
import type { Settings } from './settings';

/** Where links in messages lead, with the base path. Without PUBLIC_URL they work only on the server itself. */
export function siteAddress({ PUBLIC_URL, WEB_PORT, PORT }: Settings): string {
  return (PUBLIC_URL ?? `http://localhost:${WEB_PORT ?? PORT}`) + BASE_PATH;
}
