import { createHash } from 'node:crypto';
import { cache } from 'react';
import type { Output } from '@/lib/contract';
import { send } from './api';
import { getViewer } from './viewer';

/** Asked once a request, so a changed menu or label shows on the next page. Null when the API cannot say. */
export const getSite = cache(async (): Promise<Output<'GET /web/site'> | null> => (await send('GET /web/site')).data);

/** Changes when the user's rights, applications or menus do. */
export const frameStamp = cache(async (): Promise<string | null> => {
  const [{ user }, site] = await Promise.all([getViewer(), getSite()]);
  const drawn = user && site && JSON.stringify([user.nickName, user.permissions, user.apps, site.menus]);
  return drawn && createHash('sha256').update(drawn).digest('base64url').slice(0, 12);
});
