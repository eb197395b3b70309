import type { Portal } from '../model/portal';
import { ccgpImitation } from './ccgp';
import { ccgpSearchImitation, cebpubserviceImitation, ggzyImitation } from './national';
import { mobileImitation, telecomImitation, towerImitation, unicomImitation } from './operators';
import { epointImitation, hebeiImitation, ningboImitation, yichangImitation, zcyImitation } from './regional';
import { startStandIn, type Imitation, type StandInOptions } from './stand-in';

/** By a portal's code, or by its family's. */
const IMITATIONS: Record<string, Imitation> = {
  ccgp: ccgpImitation,
  'ccgp-search': ccgpSearchImitation,
  ggzy: ggzyImitation,
  'ggzy-central': ggzyImitation,
  cebpubservice: cebpubserviceImitation,
  mobile: mobileImitation,
  telecom: telecomImitation,
  unicom: unicomImitation,
  tower: towerImitation,
  hebei: hebeiImitation,
  ningbo: ningboImitation,
  'epoint-yichang': yichangImitation,
  epoint: epointImitation,
  zcy: zcyImitation,
};

/** The stand-in of any built-in portal, with the settings of a source that reads it. */
export async function startPortal({ code, categories: offered }: Portal, options: StandInOptions = {}) {
  const family = IMITATIONS[code.split('-')[0]];
  const imitation = IMITATIONS[code] ?? family;
  const categories = code in IMITATIONS ? imitation.categories : [offered[0].code];
  const standIn = await startStandIn(imitation, { categories, ...options });
  return { standIn, settings: { baseUrl: standIn.url, ...(offered.length === 0 && { categories }) } };
}
