import { customPortal } from '../custom/portal';
import type { Portal } from '../model/portal';
import { API_SITES } from './api-sites';
import { portalByRules } from './by-rules';
import { ccgp } from './ccgp';
import { ccgpSearch } from './ccgp-search';
import { cebpubservice } from './cebpubservice';
import { epointPortals } from './epoint-sites';
import { ggzy, ggzyCentral } from './ggzy';
import { hebei } from './hebei';
import { INDUSTRY_SITES } from './industry-sites';
import { mobile } from './mobile';
import { ningbo } from './ningbo';
import { PAGE_SITES } from './page-sites';
import { telecom } from './telecom';
import { tower } from './tower';
import { unicom } from './unicom';
import { zcyPortals } from './zcy-sites';

/** The built-in portals, in the order that they are offered. */
export const PORTALS: Portal[] = [
  ccgp,
  ccgpSearch,
  ggzy,
  ggzyCentral,
  cebpubservice,
  mobile,
  telecom,
  unicom,
  tower,
  ...INDUSTRY_SITES.map(portalByRules),
  hebei,
  ningbo,
  ...[...PAGE_SITES, ...API_SITES].map(portalByRules),
  ...epointPortals,
  ...zcyPortals,
];

/** A built-in portal, or the one that every source made in the browser is of. */
export function findPortal(code: string): Portal | undefined {
  return [...PORTALS, customPortal].find((portal) => portal.code === code);
}
