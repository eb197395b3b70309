import type { Portal } from '../model/portal';
import { ccgpImitation } from './ccgp';
import { ccgpSearchImitation, cebpubserviceImitation, ggzyImitation } from './national';
import { mobileImitation, telecomImitation, towerImitation, unicomImitation } from './operators';
import { epointImitation, hebeiImitation, ningboImitation, yichangImitation, zcyImitation } from './regional';
import { RULED_IMITATIONS } from './ruled';
import { startStandIn, type Imitation, type StandInOptions } from './stand-in';

/** By a portal's code, or by its family's. */
const IMITATIONS: Record<string, Imitation> = {
  ...RULED_IMITATIONS,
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
  // Every category of a site that is read by its rules has notices, since an empty page would be a changed layout.
  const some = code in RULED_IMITATIONS ? offered : offered.slice(0, 1);
  const categories =
    code in IMITATIONS && imitation.categories.length > 0 ? imitation.categories : some.map((each) => each.code);
  const standIn = await startStandIn(imitation, { categories, ...options });
  return { standIn, settings: { baseUrl: standIn.url, ...(offered.length === 0 && { categories }) } };
}
