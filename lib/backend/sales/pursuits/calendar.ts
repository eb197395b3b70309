import ical, { ICalAlarmType, ICalEventTransparency, type ICalEventData } from 'ical-generator';
import { publicAddress } from '@/lib/backend/platform/config/address';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { feedReader } from '@/lib/backend/messaging/feeds/addresses';
import { download } from '@/lib/backend/platform/http/download';
import type { RequestContext } from '@/lib/backend/access/handler';
import { formatWan } from '@/lib/domain/money';
import { PURSUIT_DATES, pursuitAddress, type PursuitDate } from '@/lib/domain/pursuits';
import { DAY, formatDay, HOUR, MINUTE, SECOND, startOf } from '@/lib/domain/time';
import { BASE_PATH } from '@/lib/domain/wire';
import { selectPursuits, type PursuitRow } from './rows';
import { DATED_TERMS } from '@/lib/domain/facts';

const DAYS_KEPT = 90;

/** The deadlines and next steps of the projects that a feed's owner owns. */
export async function calendarFeed({ db, settings, now }: RequestContext, token: string): Promise<Response> {
  const { userId, t } = await feedReader(db, { kind: 'calendar', token, needs: 'pursuit:query' });
  const oldest = formatDay(now - DAYS_KEPT * DAY);
  const pursuits = await selectPursuits(db, now)
    .where('ownerId', '=', userId)
    .where('stage', 'not in', ['noBid', 'ended'])
    .where((where) => where.or(PURSUIT_DATES.map((name) => where(name, '>=', oldest))))
    .orderBy('createdAt')
    .execute();
  const address = await publicAddress({ db, settings });
  const events = pursuits.flatMap((pursuit) => {
    const url = address ? address + BASE_PATH + pursuitAddress(pursuit.id) : null;
    return PURSUIT_DATES.flatMap((name) => eventOf(pursuit, name, url, t) ?? []);
  });
  const calendar = ical({
    name: `${t('common.productName')} · ${t('pursuits.title')}`,
    prodId: { company: 'tender-workbench', product: 'key-projects' },
    ttl: HOUR / SECOND,
    events,
  });
  const reply = download({
    name: 'key-projects.ics',
    content: `${calendar.toString()}\r\n`,
    type: 'text/calendar; charset=utf-8',
  });
  reply.headers.set('cache-control', 'private, no-cache');
  return reply;
}

function eventOf(pursuit: PursuitRow, name: PursuitDate, url: string | null, t: Translate): ICalEventData | null {
  const { id, title, buyer, budget, state, nextStep, [name]: time } = pursuit;
  const instant = time && startOf(time);
  if (!instant || (state === 'terminated' && name !== 'nextStepOn')) return null;
  const allDay = time.length === 10;
  // The library writes a whole day by its UTC date.
  const start = new Date(allDay ? `${time}T00:00Z` : instant);
  const facts = [buyer, budget !== null && t('pursuits.calendar.budget', { sum: formatWan(budget) }), url];
  const what = name === 'nextStepOn' ? (nextStep ?? '') : t(`pursuits.fields.${name}`);
  return {
    ...{ start, allDay, url },
    // No sequence counts the moves of these, so a moved one is a new event.
    id: `${id}-${name}${DATED_TERMS.some((term) => term === name) ? `-${instant}` : ''}@tender-workbench`,
    sequence: pursuit.calendarSequence,
    stamp: new Date(pursuit.updatedAt),
    end: new Date(start.getTime() + (allDay ? DAY : 30 * MINUTE)),
    summary: t('pursuits.calendar.summary', { what, title }),
    description: facts.filter(Boolean).join('\n'),
    transparency: ICalEventTransparency.TRANSPARENT,
    // A whole day starts at midnight, so its alarm is set for nine the morning before.
    alarms: [{ type: ICalAlarmType.display, trigger: (allDay ? 15 * HOUR : DAY) / SECOND }],
  };
}
