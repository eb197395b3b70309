import { regionPath } from '@/lib/domain/regions';
import type { Range } from '../document/model';
import { labelPattern, type Page } from '../document/page';
import { Break, rangeOfMatch } from '../document/sheet';
import type { NoticeRecord } from '../types';
import { anchored } from '../values/patterns';
import { placeIn, placeOfUnit } from '../values/place';
import { BUYER } from '../labels/parties';

const DISTRICT = labelPattern('行政区[域划]|所[属在](?:地区|区域|行政区)|项目所在地区?');
const SITE = labelPattern('(?:建设|项目|工程|服务|实施|交货)地[点址]');
const BUYER_ADDRESS = new RegExp(`(?:${BUYER})(?:(?:信息|名称|:)(?:(?!代理)[^。]){0,70}?)?地址:?`, 'g');
/** A purchase that names no place of its own is most likely where its exchange is. */
const EXCHANGE = anchored(
  /[\u4e00-\u9fff]{2,4}市(?:[\u4e00-\u9fff]{1,4}[区县])?(?:网上)?(?:政府采购|公共资源交易)/g,
  /政府采购|公共资源交易/g,
  12,
);
const BRANCH_IN_TITLE = /^.{4,60}?[分支]公司/;

export interface RegionClue {
  text: string;
  /** Where short names count. `unit` reads only the place that a branch is named for. */
  short: Parameters<typeof placeIn>[2] | 'unit';
  /** Where it stands: a stretch of the body, the title, or a value beside them. */
  from: Range | 'title' | 'buyer' | 'given';
}

function clueAt(page: Page, start: number | undefined, at: number | undefined): RegionClue | null {
  if (start === undefined || at === undefined) return null;
  const line = page.text.slice(at, page.nextBreak(at, Break.line, at + 30));
  const text = line.slice(0, `${line}。`.search(/[。;:]|联系|代理/));
  return { text, short: 'leading', from: { start, end: at + text.length } };
}

function labelled(page: Page, pattern: RegExp): RegionClue | null {
  const label = page.labels(pattern).find(({ joint }) => joint !== 'none');
  return clueAt(page, label?.start, label?.end);
}

function buyerAddress(page: Page): RegionClue | null {
  BUYER_ADDRESS.lastIndex = 0;
  const match = BUYER_ADDRESS.exec(page.text);
  const end = match ? match.index + match[0].length : undefined;
  return clueAt(page, end && end - 3, end);
}

function exchange(page: Page): RegionClue | null {
  const [match] = page.matches(EXCHANGE);
  return match ? { text: match[0].replace(/(?<=市).*/, ''), short: 'never', from: rangeOfMatch(match) } : null;
}

/** The region, from the surest clue to the least. A later clue can only narrow what the earlier ones gave. */
export function readRegion(
  record: NoticeRecord,
  page: Page,
  buyer: string | null,
): { code: string; clue: RegionClue } | null {
  const givenCode = /^\d{2,6}$/.test(record.region ?? '') ? regionPath(record.region ?? '').at(-1)?.code : undefined;
  let found: { code: string; clue: RegionClue } | null = givenCode
    ? { code: givenCode, clue: { text: record.region ?? '', short: 'never', from: 'given' } }
    : null;
  const clues: (() => RegionClue | null)[] = [
    () => ({ text: record.region ?? '', short: 'anywhere', from: 'given' }),
    () => labelled(page, DISTRICT),
    () => ({ text: buyer ?? '', short: 'unit', from: 'buyer' }),
    () => ({ text: buyer ?? '', short: 'never', from: 'buyer' }),
    () => buyerAddress(page),
    () => ({ text: record.title, short: 'never', from: 'title' }),
    () => labelled(page, SITE),
    () => ({ text: record.source ?? '', short: 'leading', from: 'given' }),
    () => ({
      text: buyer ?? '',
      short: /公司$|^中国|^国家|海关$/.test(buyer ?? '') ? 'anywhere' : 'leading',
      from: 'buyer',
    }),
    () => ({ text: record.title.replace(/^[[【]/, ''), short: 'leading', from: 'title' }),
    () => ({ text: BRANCH_IN_TITLE.exec(record.title)?.[0] ?? '', short: 'unit', from: 'title' }),
    // An operator's provincial company buys for its cities, and only the title says for which.
    () =>
      found && /^中国|^中移|^中电|联通/.test(buyer ?? '')
        ? { text: record.title, short: 'anywhere', from: 'title' }
        : null,
    () => (found && found.code.length > 2 ? null : exchange(page)),
  ];
  const seen: RegionClue[] = [];
  for (const next of clues) {
    const clue = found?.code.length === 6 ? null : next();
    if (!clue?.text) continue;
    // A county that shares its name (朝阳区) can be placed once a later clue has given the city.
    for (const each of [clue, ...seen]) {
      const known = found?.code ?? '';
      const code = each.short === 'unit' ? placeOfUnit(each.text, known) : placeIn(each.text, known, each.short);
      if (code !== known) found = { code, clue: each };
      else if (each === clue) break;
    }
    seen.push(clue);
  }
  return found;
}
