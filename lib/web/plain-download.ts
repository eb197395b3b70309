import type { NextRequest } from 'next/server';
import { isSessionFailure } from '@/lib/domain/failures';
import { BASE_PATH } from '@/lib/domain/wire';
import { signInAddress, withinWorkbench } from './addresses';
import { readReply } from './api-transport';
import { leaveFlash } from './flash';
import { forward, relay, wordFailure } from './gateway';
import { failed } from './replies';

/** A download by a plain link. A failure leads back to the page with its message, where the gateway would show JSON. */
export async function plainDownload(request: NextRequest): Promise<Response> {
  const { call = '', from } = Object.fromEntries(request.nextUrl.searchParams);
  const answer = await forward(request, withinWorkbench(call));
  if (!('success' in answer) && answer.headers['content-disposition']) return relay(answer);
  const reply = await readReply(answer);
  const failure = reply.success ? failed('unknownCall') : reply;
  const back = withinWorkbench(from);
  const mustSignIn = isSessionFailure(failure.code);
  if (!mustSignIn) await leaveFlash({ severity: 'error', text: await wordFailure(failure) });
  return new Response(null, {
    status: 303,
    headers: { location: BASE_PATH + (mustSignIn ? signInAddress(back) : back) },
  });
}
