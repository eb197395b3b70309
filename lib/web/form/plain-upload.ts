import type { NextRequest } from 'next/server';
import { BASE_PATH } from '@/lib/domain/wire';
import { withinWorkbench } from '../addresses';
import { readReply } from '../api-transport';
import { leaveFlash } from '../flash';
import { forward, wordFailure } from '../gateway';
import { nextAddress } from './submission';

/** Sends a form with a file that came without script. A server action would hold the whole file in memory. */
export async function plainUpload(request: NextRequest): Promise<Response> {
  const { call = '', from, next, done } = Object.fromEntries(request.nextUrl.searchParams);
  const reply = await readReply(await forward(request, withinWorkbench(call)));
  if (!reply.success) await leaveFlash({ severity: 'error', text: await wordFailure(reply) });
  else if (done) await leaveFlash({ severity: 'success', text: done });
  const address = reply.success && next ? nextAddress(next, reply.data) : withinWorkbench(from);
  return new Response(null, { status: 303, headers: { location: BASE_PATH + address } });
}
