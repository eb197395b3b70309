import type { OutsideReply, OutsideRequest } from '@/lib/backend/platform/outside/request';
import type { Services } from '@/lib/backend/platform/services';
import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { Postponed } from '@/lib/backend/platform/jobs/job';
import type { Pace } from '@/lib/backend/intake/sources/model/portal';
import { formatSecond, SECOND } from '@/lib/domain/time';
import { exchange, type Limits } from '@/lib/backend/platform/outside/exchange';
import { FetchFault } from '@/lib/backend/platform/outside/fault';
import { leaveAlone, retryTime, takeTurn } from './pace';
import { followRedirects } from './redirects';
import { obeyRobots } from './robots';

const PAGE_LIMITS: Limits = { maxBytes: 30 * MEGABYTE, timeoutMs: 30 * SECOND };

/** How long a turn is waited for by a person, or in the middle of a redirect. */
const SHORT_WAIT = 20 * SECOND;

export interface FetchOptions extends Partial<Limits> {
  pace: Pace;
  /** A turn further off than this throws `Postponed`, so that a job gives its worker back. */
  patienceMs?: number;
}

/** The one way out to portals. It throws a `FetchFault`, or gives the reply whatever its status. */
export async function fetchPolitely(
  services: Services,
  first: OutsideRequest,
  { pace: portalPace, patienceMs = 0, ...given }: FetchOptions,
): Promise<OutsideReply> {
  const { db, clock, settings } = services;
  const pace = settings.COLLECT_PACE_MS === undefined ? portalPace : { intervalMs: settings.COLLECT_PACE_MS };
  const limits = { ...PAGE_LIMITS, ...given };
  const hostsCalled = new Set<string>();

  async function send(request: OutsideRequest): Promise<OutsideReply> {
    const reply = await exchange(settings, request, limits);
    const until = retryTime(reply, clock.now());
    if (until !== null) await leaveAlone(db, new URL(request.url).host, until);
    return reply;
  }

  return followRedirects(first, async (request, hop) => {
    const url = new URL(request.url);
    const patience = hop === 0 ? patienceMs : Math.max(patienceMs, SHORT_WAIT);
    const { crawlDelayMs } = await obeyRobots(services, url, async (address) => {
      await takeTurn(services, url.host, pace, patience);
      return followRedirects({ url: address, legacyTls: request.legacyTls }, send);
    });
    if (!hostsCalled.has(url.host)) {
      await takeTurn(services, url.host, { ...pace, intervalMs: Math.max(pace.intervalMs, crawlDelayMs) }, patience);
    }
    hostsCalled.add(url.host);
    return send(request);
  });
}

/** While someone waits: it stands in line for a short while, and else says when the host is free. */
export function interactiveFetch(services: Services, pace: Pace): (request: OutsideRequest) => Promise<OutsideReply> {
  return (request) =>
    fetchPolitely(services, request, { pace, patienceMs: SHORT_WAIT }).catch((error: unknown) => {
      throw error instanceof Postponed ? new FetchFault('busy', formatSecond(error.until)) : error;
    });
}
