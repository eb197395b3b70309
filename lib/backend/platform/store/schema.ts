import type { UsTables } from '@/lib/backend/records/our-company/tables';
import type { GraphTables } from '@/lib/backend/analysis/graph/tables';
import type { Kysely } from 'kysely';
import type { AccountTables } from '@/lib/backend/people/account/tables';
import type { AttachmentTables } from '@/lib/backend/records/attachments/tables';
import type { AuthTables } from '@/lib/backend/people/sign-in/tables';
import type { CompanyTables } from '@/lib/backend/records/companies/tables';
import type { ConfigTables } from '@/lib/backend/platform/config/tables';
import type { CorrectionTables } from '@/lib/backend/records/corrections/tables';
import type { FileTables } from '@/lib/backend/platform/files/tables';
import type { InboxTables } from '@/lib/backend/messaging/inbox/tables';
import type { ImportTables } from '@/lib/backend/intake/import/history/tables';
import type { JobTables } from '@/lib/backend/platform/jobs/tables';
import type { MenuTables } from '@/lib/backend/people/menus/tables';
import type { ReportTables } from '@/lib/backend/output/reports/saved/tables';
import type { NoticeTables } from '@/lib/backend/records/notices/tables';
import type { OrganisationTables } from '@/lib/backend/people/organisations/tables';
import type { ProductLineTables } from '@/lib/backend/records/product-lines/tables';
import type { SampleTables } from '@/lib/backend/admin/sample/tables';
import type { SweepTables } from '@/lib/backend/records/sweeps/tables';
import type { LedgerTables } from '@/lib/backend/records/ledger/tables';
import type { EvaluationTables } from '@/lib/backend/analysis/evaluation/tables';
import type { LinkTables } from '@/lib/backend/records/projects/tables';
import type { MailTables } from '@/lib/backend/messaging/mail/tables';
import type { RichTextTables } from '@/lib/backend/messaging/editor-images/tables';
import type { CollectTables } from '@/lib/backend/intake/collect/tables';
import type { SearchTables } from '@/lib/backend/sales/search/tables';
import type { PursuitTables } from '@/lib/backend/sales/pursuits/tables';
import type { PolicyTables } from '@/lib/backend/sales/policies/tables';
import type { OperationTables } from '@/lib/backend/admin/operations/tables';
import type { DictionaryTables } from '@/lib/backend/people/dictionaries/tables';
import type { AnnouncementTables } from '@/lib/backend/people/announcements/tables';
import type { SmsTables } from '@/lib/backend/messaging/sms/tables';
import type { DeliveryTables } from '@/lib/backend/messaging/delivery/tables';
import type { FeedTables } from '@/lib/backend/messaging/feeds/tables';
import type { OrderTables } from '@/lib/backend/output/orders/tables';
import type { SubscriptionTables } from '@/lib/backend/sales/subscriptions/tables';
import type { ForecastTables } from '@/lib/backend/analysis/forecasts/tables';
import type { PlanTables } from '@/lib/backend/analysis/forecasts/plans/tables';
import type { CustomerTables } from '@/lib/backend/sales/customers/tables';
import type { MonitoringTables } from '@/lib/backend/sales/watches/tables';

/** Each feature declares its own tables, and takes a line here. */
// prettier-ignore
export type Schema =
  & AccountTables
  & AuthTables
  & OrganisationTables
  & ConfigTables
  & FileTables
  & InboxTables
  & ImportTables
  & JobTables
  & MenuTables
  & NoticeTables
  & SampleTables
  & CompanyTables
  & AttachmentTables
  & CorrectionTables
  & ProductLineTables
  & SweepTables
  & LedgerTables
  & EvaluationTables
  & LinkTables
  & GraphTables
  & UsTables
  & ReportTables
  & CustomerTables
  & MonitoringTables
  & MailTables
  & DeliveryTables
  & FeedTables
  & SubscriptionTables
  & RichTextTables
  & CollectTables
  & SearchTables
  & PursuitTables
  & PolicyTables
  & OperationTables
  & DictionaryTables
  & AnnouncementTables
  & SmsTables
  & OrderTables
  & ForecastTables
  & PlanTables
  & { migrations: { name: string } };

/** The store, or a transaction on it. Inside a transaction use only that: SQLite has one writer. */
export type Db = Kysely<Schema>;

export type Flag = 0 | 1;
