import { attempt, type Fetch } from '@/lib/backend/intake/sources/custom/sampling';
import { PortalFault } from '@/lib/backend/intake/sources/model/fault';
import type { Portal } from '@/lib/backend/intake/sources/model/portal';
import type { Detail, Entry, Site } from '@/lib/backend/intake/sources/model/types';
import { FetchFault, type FetchFaultKind } from '@/lib/backend/platform/outside/fault';
import type { Verdict } from '@/lib/contract/source-trials';
import { formatDay, type Instant } from '@/lib/domain/time';
import { asListed, previewOf } from '../drafts/preview';
import { judge } from '../health/habits';
import { isNotFound } from '../run/heed';
import type { Habit } from '../tables';
import { troubleOf } from '../trouble';
import type { Outcome } from './tables';

const NOTICES = 3;

const VERDICTS: Partial<Record<FetchFaultKind, Verdict>> = {
  robots: 'robots',
  certificate: 'certificate',
  incompleteChain: 'certificate',
  privateNetwork: 'noWayOut',
  unknownHost: 'noWayOut',
  unreachable: 'noWayOut',
  timedOut: 'noWayOut',
};

function failed(error: unknown): Outcome {
  const { nature, wording: problem } = troubleOf(error);
  const isProxy = error instanceof PortalFault && error.detail === 'HTTP 407';
  const known = error instanceof FetchFault ? VERDICTS[error.kind] : isProxy ? 'noWayOut' : undefined;
  const verdict = known ?? ({ turnedAway: 'blocked', lasting: 'layoutChanged', passing: 'tryLater' } as const)[nature];
  return { verdict, problem, notices: [] };
}

/** All that a trial depends on, apart from the site's replies. */
export interface Trial {
  portal: Portal;
  settings: Record<string, unknown>;
  /** The keys of the lists to try, in order, with their habits. */
  lists: { key: string; usual?: Habit }[];
  now: Instant;
}

async function tryNotices({ portal }: Trial, site: Site, entries: Entry[], fetch: Fetch): Promise<Outcome> {
  const details: Detail[] = [];
  const failures: Outcome[] = [];
  for (const entry of entries) {
    const { detail: request } = entry;
    const page = request && (await attempt(async () => site.parseDetail(await fetch(request), entry)));
    details.push(page && 'value' in page ? page.value : asListed(entry));
    if (page && 'error' in page && !(portal.passing404 && isNotFound(page.error))) failures.push(failed(page.error));
    if (failures.at(-1)?.verdict === 'blocked') break;
  }
  const notices = details.flatMap((detail, at) => previewOf(detail, at, true));
  const last = failures.at(-1);
  const isBroken = last && (last.verdict === 'blocked' || failures.length === entries.length);
  return { verdict: isBroken ? last.verdict : 'works', problem: last?.problem, notices };
}

/** Reads one list page and three notices as a run would, and says how that went. It stores nothing. */
export async function trySite(trial: Trial, fetch: Fetch): Promise<Outcome> {
  const site = trial.portal.open(trial.settings);
  const query = { page: 1, today: formatDay(trial.now) };
  // A list that is empty today says nothing, so the next is tried.
  for (const { key, usual } of trial.lists) {
    const feed = site.feeds.find((each) => each.key === key);
    if (!feed) continue;
    const list = await attempt(async () => feed.parseList(await fetch(feed.listRequest(query)), query));
    if ('error' in list) return failed(list.error);
    const { drift, trusted } = judge(list.value, usual, trial.now);
    if (drift) return { verdict: 'layoutChanged', problem: drift, notices: [] };
    if (trusted.length > 0) return tryNotices(trial, site, trusted.slice(0, NOTICES), fetch);
  }
  return { verdict: 'empty', notices: [] };
}
