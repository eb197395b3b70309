import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { DAY, formatMinute, HOUR, MINUTE, startOfDay, type Instant } from '@/lib/domain/time';
import { inventMarket } from './invent/market';
import type { Purchase } from './invent/purchase';
import { Random } from './invent/random';
import { storyOf, type Episode, type Step } from './story';
import { lines } from './write/html';

/** An invented notice, with the right answers about it. */
export interface SampleNotice {
  row: NoticeRow & { id: string; title: string; publishedAt: string };
  purchase: Purchase;
  step: Step;
  /** The `id` of the row that this one copies. */
  repostOf: string | null;
}

export interface SampleOptions {
  seed?: number;
  /** How many needs of buyers there are. Each gives about seven notices. */
  demands?: number;
}

const NATIONAL_SOURCE = '示例·全国采购公告网';

/** Invents three years of notices up to `now`, the newest first. The same arguments give the same notices. */
export function generateSample(now: Instant, { seed = 2026, demands = 290 }: SampleOptions = {}): SampleNotice[] {
  const random = new Random(seed);
  return inventMarket(random, now, demands)
    .flatMap((purchase) => storyOf(random, purchase))
    .flatMap((episode, index) => noticesOf(random, episode, `sample-${index + 1}`, now))
    .sort((a, b) => b.row.publishedAt.localeCompare(a.row.publishedAt));
}

function noticesOf(random: Random, episode: Episode, id: string, now: Instant): SampleNotice[] {
  const { purchase, step, day, title, html } = episode;
  const { region, province } = purchase.town;
  const source = `示例·${province}公共资源交易网`;
  const timeOfDay = 8 * HOUR + random.between(0, 600) * MINUTE;
  const notice = (
    publishedOn: Instant,
    row: { id: string; title: string; html: string; source: string },
  ): SampleNotice[] => {
    if (publishedOn > startOfDay(now)) return [];
    const publishedAt = formatMinute(Math.min(publishedOn + timeOfDay, now));
    return [{ purchase, step, repostOf: row.id === id ? null : id, row: { ...row, publishedAt, region } }];
  };
  const original = notice(day, { id, title, html, source });
  if (!random.chance(step === 'tender' || step === 'award' ? 0.12 : 0.03)) return original;
  const copy = {
    id: `${id}-copy`,
    title: random.chance(0.4) ? `【${province}】${title}` : title,
    html: html + lines(`信息来源：${source}`),
    source: NATIONAL_SOURCE,
  };
  return [...original, ...notice(day + random.between(0, 1) * DAY, copy)];
}
