import { customPortal } from '../custom/portal';
import type { Portal } from '../model/portal';
import { ccgp } from './ccgp';
import { ccgpSearch } from './ccgp-search';
import { cebpubservice } from './cebpubservice';
import { epointPortals } from './epoint-sites';
import { ggzy, ggzyCentral } from './ggzy';
import { hebei } from './hebei';
import { mobile } from './mobile';
import { ningbo } from './ningbo';
import { telecom } from './telecom';
import { tower } from './tower';
import { unicom } from './unicom';
import { yichang } from './yichang';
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
  hebei,
  ningbo,
  yichang,
  ...epointPortals,
  ...zcyPortals,
];

/** A built-in portal, or the one that every source made in the browser is of. */
export function findPortal(code: string): Portal | undefined {
  return [...PORTALS, customPortal].find((portal) => portal.code === code);
}
