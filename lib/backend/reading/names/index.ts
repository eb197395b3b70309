import { idFrom } from '@/lib/backend/platform/core/ids';
import { namesCompany } from '@/lib/domain/company-names';
import { splitBranch } from './branches';
import { carrierOffice, officeAbove, officeName, type CarrierOffice } from './carriers';
import { leadingPlace, namesPlace } from './places';
import { reachOf } from './reach';
import { printedName, tidyName } from './tidy';

/** Who a name stands for. It follows from the name and the notice's region alone, so ids never depend on order. */
export interface Identity {
  id: string;
  name: string;
  place: string | null;
  parent: Identity | null;
  /** The one body that a proper name stands for in every district. It is a merge, so that staff can undo it. */
  sameAs?: Identity;
}

const LEGAL_FORM = /(?:股份)?有限(?:责任)?公司$/;

/** Kinds of names that are registered once in the whole country. */
const NATIONAL =
  /有限|股份|合伙|集团|.{5}公司$|..(?:大学|学院|银行|海关|研究[院所])|^(?:中国|中华|中央|国家|全国|国务院)|^[^省市县区]{2,8}部.{3}|部队|^[\x20-\x7e]+$/;
/** A city or county that has been renamed, or is too new for the list of divisions. */
const UNLISTED_PLACE = /^[^省市县区]{2,3}(?:县|(?<![城超])市(?![场容区]))/;
/** 宁波中学 is named after its city; 宁波路小学 and 长安镇卫生院 could be anywhere. */
const NAMESAKE = /^[东西南北中]?(?:路|街|大道|[镇乡村区县])/;

/** Notices that are read together ask for the same few names again and again. It is emptied when they are done. */
const justIdentified = new Map<string, Identity>();
const MOST_IDENTIFIED = 5000;

export function identify(written: string, region: string | null): Identity {
  const key = `${region} ${written}`;
  let identity = justIdentified.get(key);
  if (identity) return identity;
  identity = identityOf(written, region);
  if (justIdentified.size === 0) queueMicrotask(() => justIdentified.clear());
  if (justIdentified.size < MOST_IDENTIFIED) justIdentified.set(key, identity);
  return identity;
}

function identityOf(written: string, region: string | null): Identity {
  const name = tidyName(written);
  const office = carrierOffice(name, region);
  if (office) return { ...officeIdentity(office), name: printedName(name) };

  const branch = splitBranch(name, region);
  if (!branch) {
    const own = { ...ownIdentity(name, region), name: printedName(name), parent: null };
    const reach = own.place && reachOf(name, own.place);
    return reach === own.place ? own : { ...own, sameAs: identify(name, reach) };
  }
  const parent = branch.parentIsShortened
    ? { ...identify(`${branch.parent}有限公司`, region), name: printedName(branch.parent) }
    : identify(branch.parent, region);
  const id = idFrom(parent.id, branch.own.replace(/(?<=..)[省市](?=[分支](?:公司|行)$)/, ''));
  return { id, name: printedName(name), place: parent.place, parent };
}

/** The id of a name as a notice of this region writes it. Staff's merges are applied by `companies.mainId`. */
export function companyIdOf(written: string | null, region: string | null): string | null {
  return namesCompany(written) ? identify(written, region).id : null;
}

function officeIdentity(office: CarrierOffice): Identity {
  const above = officeAbove(office);
  const id = idFrom('carrier', office.brand, office.region);
  return { id, name: officeName(office), place: null, parent: above && officeIdentity(above) };
}

function ownIdentity(name: string, region: string | null): Pick<Identity, 'id' | 'place'> {
  const plain = name
    .toLowerCase()
    .replace(/[()《》“”"·.,\s]/g, '')
    .replace(/^中国共产党/, '中共');
  // A firm's place is part of its registered name, so 青岚市华信公司 and 青岚华信公司 may be two.
  if (LEGAL_FORM.test(plain)) return { id: idFrom('firm', plain.replace(LEGAL_FORM, '')), place: null };

  const party = plain.startsWith('中共') ? '中共' : '';
  const { code, rest } = leadingPlace(plain.slice(party.length), { near: region });
  if (code) return { id: idFrom('body', code, party + rest), place: null };
  const place = isUniqueByItself(plain) ? null : region;
  // 教育局 and 县教育局, in a notice of that county, are one.
  const own = place?.length === 6 ? plain.replace(/^[县区旗](?=...)/, '') : plain;
  return { id: idFrom('unplaced', place, own), place };
}

function isUniqueByItself(name: string): boolean {
  if (/^(?:[省市县区州]|自治[区州县])/.test(name)) return false;
  const { code, rest } = leadingPlace(name, { short: true });
  const isNamedAfterCity =
    (code.length === 6 ? name.length - rest.length >= 4 : code !== '') &&
    !NAMESAKE.test(rest) &&
    !/^分?公司$/.test(rest);
  return isNamedAfterCity || NATIONAL.test(name) || UNLISTED_PLACE.test(name) || namesPlace(name);
}
