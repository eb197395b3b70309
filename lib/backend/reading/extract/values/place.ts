import { REGIONS, shortRegionName } from '@/lib/domain/regions';

interface PlaceName {
  name: string;
  code: string;
  isShort: boolean;
}

const pairAt = (text: string, at: number): number => text.charCodeAt(at) * 0x10000 + text.charCodeAt(at + 1);

/** Names by their first two characters, longest first. */
const NAMES = new Map<number, PlaceName[]>();
for (const { code, name } of REGIONS) {
  const short = shortRegionName(name);
  const everyday = /自治[州县]$/.test(name) ? [short + name.slice(-1)] : [];
  for (const form of new Set([name, ...everyday, short])) {
    const names = NAMES.get(pairAt(form, 0)) ?? [];
    NAMES.set(pairAt(form, 0), [...names, { name: form, code, isShort: form === short && form !== name }]);
  }
}
for (const names of NAMES.values()) names.sort((a, b) => b.name.length - a.name.length);

/** A street, river or firm that is only named after a place. */
const NAMESAKE = /[东西南北中]?(?:路|街|大道|大街|大厦|巷)|[镇乡村河湖]/y;
/** Counties whose names are everyday words, or parts of many cities. */
const TOO_COMMON = /^(?:[城郊矿东西]区|.*(?:开发|园|管理|高新|示范)区)$/;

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
