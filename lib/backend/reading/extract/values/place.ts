import { REGIONS, shortRegionName } from '@/lib/domain/regions';

interface PlaceName {
  name: string;
  code: string;
  isShort: boolean;
}

const pairAt = (text: string, at: number): number => text.charCodeAt(at) * 0x10000 + text.charCodeAt(at + 1);

const OFFICIAL = new Set(REGIONS.map(({ name }) => name));

/** Names by their first two characters, longest first. */
const NAMES = new Map<number, PlaceName[]>();
for (const { code, name } of REGIONS) {
  const short = shortRegionName(name);
  const everyday = /自治[州县]$/.test(name) ? [short + name.slice(-1)] : [];
  // Counties become cities and districts, and notices keep the old name for years: 蓬莱市, 无为县.
  const former =
    code.length === 6 && short.length === 2 && name !== short && !/^[城东西南北中新]|[城心]$/.test(short)
      ? [`${short}县`, `${short}市`].filter((each) => !OFFICIAL.has(each))
      : [];
  for (const form of new Set([name, ...everyday, ...former, short])) {
    const names = NAMES.get(pairAt(form, 0)) ?? [];
    NAMES.set(pairAt(form, 0), [...names, { name: form, code, isShort: form === short && form !== name }]);
  }
}
for (const names of NAMES.values()) names.sort((a, b) => b.name.length - a.name.length);

/** A street, river or firm that is only named after a place. */
const NAMESAKE = /[东西南北中]?(?:路|街|大道|大街|大厦|巷)|[镇乡村河湖]/y;
/** Counties whose names are everyday words, or parts of many cities. */
const TOO_COMMON = /^(?:[城郊矿东西]区|.*(?:开发|园|管理|高新|示范)区)$/;

/** Counties' short names that a branch or a hospital is as likely to bear for their sense, or for a part of town. */
const EVERYDAY =
  /^(?:[城江河湖海山][东西南北中]|[东西南北新][城湖山华区]|滨[海江湖]|和平|同仁|中山|光明|前进|长安|朝阳|金山|友好|仁和|华[东西南北中]|解放|资源|合作|公安|交通)$/;

/**
 * The narrowest region that a text names within a region already known (`''` for none), or that one.
 * Short names (浙江, 宁波) count only where `short` allows: anywhere, or at the start and straight after another name.
 */
export function placeIn(text: string, within: string, short: 'anywhere' | 'leading' | 'never'): string {
  let code = within;
  let chainEnd = 0;
  for (let at = 0; at < text.length - 1 && code.length < 6; at++) {
    const candidates = NAMES.get(pairAt(text, at));
    const longest = candidates?.find(({ name }) => text.startsWith(name, at));
    if (!candidates || !longest) continue;
    const end = at + longest.name.length;
    NAMESAKE.lastIndex = end;
    const mayBeShort = (short === 'anywhere' || (short === 'leading' && at === chainEnd)) && !NAMESAKE.test(text);
    const fitting = candidates.filter(
      (each) =>
        each.name === longest.name &&
        each.code.startsWith(code) &&
        (!each.isShort || (mayBeShort && (each.code.length < 6 || code.length >= (at === chainEnd ? 2 : 4)))) &&
        (code.length >= 4 || !TOO_COMMON.test(each.name)),
    );
    const widest = fitting.filter((each) => each.code.length === fitting[0]?.code.length);
    if (widest.length === 1 && widest[0]) code = widest[0].code;
    if (fitting.length > 0 || !longest.isShort) {
      chainEnd = end;
      at = end - 1;
    }
  }
  return code;
}

const UNIT =
  /(?:[市县区]?[分支]公司|[市县区]公司|供电(?:公司|局)|[分支]行|分[院校局]|[校院]区|医院|研究生?院|学院|学校|[中小]学|办事处|营业部|(?<=(?:大学|医院)[(（].{2,4})[)）])[)）]?$/;
const PARENT = /^.*(?:公司|集团|大学|学院|医院|银行|科学院|电信|移动|联通|铁塔|广电|国网)(?=..)/;
const LONGEST_PLACE = 8;

/**
 * Where the unit that a name ends in stands, which may be far from its parent: 北京大学深圳医院, 中国电信余姚分公司.
 * A short name counts only if it is one place's alone, within the region already known (`''` for none).
 */
export function placeOfUnit(name: string, within: string): string {
  const unit = UNIT.exec(name);
  const stem = name.slice(0, unit?.index ?? 0);
  const own = stem.slice(PARENT.exec(stem)?.[0].length ?? stem.length).replace(/^[(（]|^附属/, '');
  if (own.length < 2 || own.length > LONGEST_PLACE * 2 || EVERYDAY.test(own)) return within;
  const led = placeIn(own, within, 'leading');
  // A hospital or a school is as often named for a part of its own town.
  if (led !== within || !/公司|[行局]/.test(unit?.[0] ?? '')) return led;
  const named = (NAMES.get(pairAt(own, 0)) ?? []).filter((each) => each.name === own && each.code.startsWith(within));
  return named.length === 1 && named[0] ? named[0].code : within;
}
