import { regionPath, shortRegionName } from '@/lib/domain/regions';
import { leadingPlace } from './places';

/** The carriers' regional companies go by many names: 中国移动通信集团浙江有限公司绍兴分公司, 中国移动绍兴分公司, 绍兴移动. */
export interface CarrierOffice {
  brand: string;
  /** The division that it serves, or '' for the head office. */
  region: string;
}

const BRAND_FIRST = /^中国(移动|电信|联通|铁塔|联合网络通信)(?:通信)?(?:集团)?(.*)$/;
const PLACE_FIRST = /^(.{2,12}?)(移动|电信|联通|铁塔)(?:分?公司)?$/;
const LEGAL_WORDS = /(?:股份)?(?:有限(?:责任)?|分)?公司/g;

export function carrierOffice(name: string, near: string | null): CarrierOffice | null {
  const [, brandBefore, placeAfter] = BRAND_FIRST.exec(name) ?? [];
  const [, placeBefore, brandAfter] = PLACE_FIRST.exec(name) ?? [];
  const brand = brandBefore ?? brandAfter;
  if (!brand) return null;
  const { code, rest } = leadingPlace((placeAfter ?? placeBefore ?? '').replace(LEGAL_WORDS, ''), {
    short: true,
    near,
  });
  return rest ? null : { brand: brand === '联合网络通信' ? '联通' : brand, region: code };
}

export function officeAbove({ brand, region }: CarrierOffice): CarrierOffice | null {
  return region ? { brand, region: regionPath(region).at(-2)?.code ?? '' } : null;
}

/** The everyday name of an office that no notice has named yet. */
export function officeName({ brand, region }: CarrierOffice): string {
  const place = regionPath(region).at(-1);
  return place ? `中国${brand}${shortRegionName(place.name)}分公司` : `中国${brand}`;
}
