import { REGIONS, shortRegionName } from '@/lib/domain/regions';

const fullNames = new Map<string, string[]>();
const anyNames = new Map<string, string[]>();
for (const { code, name } of REGIONS) {
  const short = shortRegionName(name);
  const full = /自治[区州县]$/.test(name) ? [name, short + name.slice(-1), short + name.slice(-3)] : [name];
  for (const form of new Set(full)) fullNames.set(form, [...(fullNames.get(form) ?? []), code]);
  for (const form of new Set([...full, short])) anyNames.set(form, [...(anyNames.get(form) ?? []), code]);
}

/** By its first two characters, how long a name can be. */
const longest = new Map<string, number>();
const longestAt = (text: string): number => longest.get(text.slice(0, 2)) ?? 0;
for (const name of anyNames.keys()) longest.set(name.slice(0, 2), Math.max(longestAt(name), name.length));

export interface LeadingPlace {
  /** The narrowest division named, or '' for none. */
  code: string;
  rest: string;
}

interface Search {
  /** Whether 浙江 and 宁波 count, as well as 浙江省 and 宁波市. */
  short?: boolean;
  /** The notice's region, which settles a name that several divisions share (朝阳区). */
  near?: string | null;
}

/** The divisions that a text begins with, each inside the one before: 浙江省宁波市鄞州区. */
export function leadingPlace(text: string, { short = false, near = null }: Search = {}): LeadingPlace {
  const names = short ? anyNames : fullNames;
  let found = { code: '', rest: text };
  for (let length = Math.min(text.length, longestAt(text)); length >= 2; length--) {
    const { code: outer, rest } = found;
    const inside = names.get(rest.slice(0, length))?.filter((code) => code !== outer && code.startsWith(outer));
    const code = inside && theOneMeant(inside, near);
    if (!code) continue;
    found = { code, rest: rest.slice(length) };
    length = Math.min(found.rest.length, longestAt(found.rest)) + 1;
  }
  return found;
}

function theOneMeant(codes: string[], near: string | null): string | undefined {
  if (codes.length <= 1) return codes[0];
  const sharing = (digits: number): string[] =>
    codes.filter((code) => code.slice(0, digits) === near?.slice(0, digits));
  const provinces = codes.filter((code) => code.length === 2);
  const likely = [provinces, sharing(4), sharing(2)].find((some) => some.length > 0) ?? codes;
  // Parents come first, so 吉安 is the city and not its county of the same name.
  const [widest = ''] = likely;
  return likely === provinces || likely.every((code) => code.startsWith(widest)) ? widest : undefined;
}

/** Whether a division that has its name to itself is named in full anywhere in a text. */
export function namesPlace(text: string): boolean {
  return [...text.matchAll(/[省市县区州旗盟]/g)].some(({ index }) =>
    [2, 3, 4, 5].some((length) => fullNames.get(text.slice(Math.max(index + 1 - length, 0), index + 1))?.length === 1),
  );
}
