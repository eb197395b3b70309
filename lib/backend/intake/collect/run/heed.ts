import { PortalFault } from '@/lib/backend/intake/sources/model/fault';
import type { Portal } from '@/lib/backend/intake/sources/model/portal';
import type { Services } from '@/lib/backend/platform/services';
import { SECOND } from '@/lib/domain/time';
import { leaveAlone } from '../fetch/pace';
import { troubleOf, type Trouble } from '../trouble';

const FIREWALL_PAUSE = 90 * SECOND;

export const isNotFound = (error: unknown): boolean => error instanceof PortalFault && error.detail === 'HTTP 404';

/** Leaves a host alone for as long as its portal is known to need after "slow down". */
export async function heed({ db, clock }: Services, { pace }: Portal, url: string, error: unknown): Promise<Trouble> {
  if (pace.coolOffMs && error instanceof PortalFault && error.kind === 'slowDown') {
    await leaveAlone(db, new URL(url).host, clock.now() + pace.coolOffMs);
  }
  return troubleOf(error);
}

/** The same for a list, whose 404 may be a firewall's. */
export async function heedList(services: Services, portal: Portal, url: string, error: unknown): Promise<Trouble> {
  if (!portal.passing404 || !isNotFound(error)) return heed(services, portal, url, error);
  await leaveAlone(services.db, new URL(url).host, services.clock.now() + FIREWALL_PAUSE);
  return { ...troubleOf(error), nature: 'passing' };
}
