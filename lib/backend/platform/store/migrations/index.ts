import type { Db } from '@/lib/backend/platform/store/schema';
import { up as m010Users } from './010-users';
import { up as m020Jobs } from './020-jobs';
import { up as m030Files } from './030-files';
import { up as m040Notices } from './040-notices';
import { up as m100Config } from './100-config';
import { up as m110Accounts } from './110-accounts';
import { up as m120People } from './120-people';
import { up as m200Menus } from './200-menus';
import { up as m210Inbox } from './210-inbox';
import { up as m300Imports } from './300-imports';
import { up as m400Sources } from './400-sources';
import { up as m410Coverage } from './410-coverage';
import { up as m500Companies } from './500-companies';
import { up as m510Facts } from './510-facts';
import { up as m600Sample } from './600-sample';
import { up as m610Projects } from './610-projects';
import { up as m620Ledger } from './620-ledger';
import { up as m700Mail } from './700-mail';
import { up as m710Operations } from './710-operations';
import { up as m720Dictionaries } from './720-dictionaries';
import { up as m730Announcements } from './730-announcements';
import { up as m740Sms } from './740-sms';
import { up as m800Search } from './800-search';
import { up as m810Delivery } from './810-delivery';
import { up as m811Subscriptions } from './811-subscriptions';
import { up as m820Forecasts } from './820-forecasts';
import { up as m821Plans } from './821-plans';
import { up as m830Pursuits } from './830-pursuits';
import { up as m831Policies } from './831-policies';
import { up as m840Statistics } from './840-statistics';
import { up as m841Evaluation } from './841-evaluation';
import { up as m850Bids } from './850-bids';
import { up as m851Us } from './851-us';
import { up as m860Customers } from './860-customers';
import { up as m870Reports } from './870-reports';
import { up as m880Orders } from './880-orders';
import { up as m890Indexes } from './890-indexes';
import { up as m1300Scans } from './1300-scans';
import { up as m1500Reader } from './1500-reader';
import { up as m1501LabelMeanings } from './1501-label-meanings';
import { up as m1100PursuitsSetAside } from './1100-pursuits-set-aside';
import { up as m1101WriteProofs } from './1101-write-proofs';
import { up as m1200NoticeIdentity } from './1200-notice-identity';
import { up as m1102KeptAttachments } from './1102-kept-attachments';
import { up as m1600Ict } from './1600-ict';
import { up as m1800MenuTabs } from './1800-menu-tabs';
import { up as m1700Holdings } from './1700-holdings';
import { up as m1900SignOn } from './1900-sign-on';
import { up as m1210ImportLayouts } from './1210-import-layouts';
import { up as m1220MendedNames } from './1220-mended-names';
import { up as m1400PresentFacts } from './1400-present-facts';
import { up as m1610WeeklyAndVisits } from './1610-weekly-and-visits';
import { up as m1701DatedTerms } from './1701-dated-terms';
import { up as m2100KeptWork } from './2100-kept-work';
import { up as m2101OneLineNames } from './2101-one-line-names';
import { up as m2000SourceChecks } from './2000-source-checks';
import { up as m2200ToldTerms } from './2200-told-terms';
import { up as m3100PublicationOrder } from './3100-publication-order';
import { up as m3200ChangeLog } from './3200-change-log';
import { up as m3201SearchParts } from './3201-search-parts';
import { up as m3202MentionsByTime } from './3202-mentions-by-time';
import { up as m3101IndexMerges } from './3101-index-merges';
import { up as m3102OwnMerges } from './3102-own-merges';

/** They run in the order written here, so a new one goes last. Stores record these names. */
export const migrations: Record<string, (tx: Db) => Promise<void>> = {
  // 0.1.0
  m010Users,
  m020Jobs,
  m030Files,
  m040Notices,
  m100Config,
  m110Accounts,
  m120People,
  m200Menus,
  m210Inbox,
  m300Imports,
  m400Sources,
  m410Coverage,
  m500Companies,
  m510Facts,
  m600Sample,
  m610Projects,
  m620Ledger,
  m700Mail,
  m710Operations,
  m720Dictionaries,
  m730Announcements,
  m740Sms,
  m800Search,
  m810Delivery,
  m811Subscriptions,
  m820Forecasts,
  m821Plans,
  m830Pursuits,
  m831Policies,
  m840Statistics,
  m841Evaluation,
  m850Bids,
  m851Us,
  m860Customers,
  m870Reports,
  m880Orders,
  m890Indexes,
  // 0.2.0
  m1500Reader,
  m1100PursuitsSetAside,
  m1101WriteProofs,
  m1200NoticeIdentity,
  m1102KeptAttachments,
  m1600Ict,
  m1800MenuTabs,
  m1501LabelMeanings,
  m1700Holdings,
  m1900SignOn,
  m1210ImportLayouts,
  m1220MendedNames,
  m1400PresentFacts,
  m1300Scans,
  m1610WeeklyAndVisits,
  m1701DatedTerms,
  m2100KeptWork,
  m2101OneLineNames,
  m2000SourceChecks,
  m2200ToldTerms,
  m3100PublicationOrder,
  m3200ChangeLog,
  m3201SearchParts,
  m3202MentionsByTime,
  m3101IndexMerges,
  m3102OwnMerges,
};
