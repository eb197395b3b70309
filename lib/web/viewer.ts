import { headers } from 'next/headers';
import { cache } from 'react';
import type { UserInfo } from '@/lib/contract/session';
import { FAILURES, isSessionFailure } from '@/lib/domain/failures';
import { REQUEST_ID_HEADER } from '@/lib/domain/wire';
import { HOME } from './addresses';
import { send } from './api';
import type { Failed } from './replies';
import { openDocuments, PAGE_ADDRESS_HEADER } from './request-facts';
import { currentToken } from './session';

export interface Viewer {
  user: UserInfo | null;
  /** Why the API could not say who this is. The cookie is kept, so they are still signed in when it is back. */
  outage: Failed | null;
  /** Why their session is over, when signing in again will not help. */
  barred?: string;
  /** They have signed in, but still owe their second factor. */
  halfway?: boolean;
}

/** Who is looking at the page. The API is asked once a request. */
export const getViewer = cache(async (): Promise<Viewer> => {
  if (!(await currentToken())) return { user: null, outage: null };
  const reply = await send('GET /workbenches/companyUser/userInfo');
  if (reply.success) return { user: reply.data, outage: null };
  if (reply.code === FAILURES.accountFrozen.code) return { user: null, outage: null, barred: reply.message };
  if (reply.code === FAILURES.secondFactorRequired.code) return { user: null, outage: null, halfway: true };
  return { user: null, outage: isSessionFailure(reply.code) ? null : reply };
});

/** The path and query of this page, under the base path. */
export async function currentAddress(): Promise<string> {
  return (await headers()).get(PAGE_ADDRESS_HEADER) ?? HOME;
}

export async function currentRequestId(): Promise<string> {
  return (await headers()).get(REQUEST_ID_HEADER) ?? '';
}

export async function setPageStatus(status: number): Promise<void> {
  const notes = openDocuments().get(await currentRequestId());
  if (notes) notes.status = status;
}
