import robotsParser from 'robots-parser';
import type { OutsideReply } from '@/lib/backend/platform/outside/request';
import type { Services } from '@/lib/backend/platform/services';
import { DAY, MINUTE, SECOND } from '@/lib/domain/time';
import { ROBOT_NAME } from '@/lib/backend/platform/outside/exchange';
import { FetchFault } from '@/lib/backend/platform/outside/fault';

const LONGEST_RULES = 512 * 1024;
const LONGEST_CRAWL_DELAY = 10 * MINUTE;

type Download = (url: string) => Promise<OutsideReply>;

/** As RFC 9309 has it: a missing file allows everything, and a failing server nothing, unless an older copy is kept. */
async function rulesOf(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  origin: string,
  download: Download,
): Promise<string> {
  const kept = await db.selectFrom('robotRules').selectAll().where('origin', '=', origin).executeTakeFirst();
  if (kept && Math.abs(clock.now() - kept.fetchedAt) < DAY) return kept.rules;
  const { status, body } = await download(`${origin}/robots.txt`);
  const failed = status >= 500 || status === 429;
  if (failed && !kept) throw new FetchFault('robotsUnreadable', `HTTP ${status}`);
  const fresh = status < 300 ? new TextDecoder().decode(body.subarray(0, LONGEST_RULES)).replaceAll('\0', '') : '';
  const changes = { rules: failed && kept ? kept.rules : fresh, fetchedAt: clock.now() };
  await db
    .insertInto('robotRules')
    .values({ origin, ...changes })
    .onConflict((conflict) => conflict.column('origin').doUpdateSet(changes))
    .execute();
  return changes.rules;
}

/** Throws when the site's robots.txt forbids this address. Otherwise gives the pause that it asks for. */
export async function obeyRobots(
  services: Pick<Services, 'db' | 'clock'>,
  url: URL,
  download: Download,
): Promise<{ crawlDelayMs: number }> {
  const robots = robotsParser(`${url.origin}/robots.txt`, await rulesOf(services, url.origin, download));
  if (robots.isDisallowed(url.href, ROBOT_NAME)) throw new FetchFault('robots', url.host + url.pathname.slice(0, 80));
  return { crawlDelayMs: Math.min(Math.ceil((robots.getCrawlDelay(ROBOT_NAME) ?? 0) * SECOND), LONGEST_CRAWL_DELAY) };
}
