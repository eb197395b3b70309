import { secondFactorHandlers } from '@/lib/backend/people/second-factor/handlers';
import { signOnHandlers } from '@/lib/backend/people/sign-on/handlers';
import { usHandlers } from '@/lib/backend/records/our-company/handlers';
import { ecosystemHandlers } from '@/lib/backend/sales/ecosystem/handlers';
import { graphHandlers } from '@/lib/backend/analysis/graph/handlers';
import { accountHandlers } from '@/lib/backend/people/account/handlers';
import { sessionHandlers } from '@/lib/backend/people/sign-in/handlers';
import { attachmentHandlers } from '@/lib/backend/records/attachments/handlers';
import { companyHandlers } from '@/lib/backend/records/companies/handlers';
import { configHandlers } from '@/lib/backend/admin/config/handlers';
import { correctionHandlers } from '@/lib/backend/records/corrections/handlers';
import type { Handlers } from '@/lib/backend/access/handler';
import { inboxHandlers } from '@/lib/backend/messaging/inbox/handlers';
import { menuHandlers } from '@/lib/backend/people/menus/handlers';
import { visitHandlers } from '@/lib/backend/sales/customers/visits';
import { reportHandlers } from '@/lib/backend/output/reports/handlers';
import { absurdAmountHandlers } from '@/lib/backend/records/projects/absurd-handlers';
import { importHandlers } from '@/lib/backend/intake/import/handlers';
import { noticeHandlers } from '@/lib/backend/sales/search/notice-handlers';
import { organisationHandlers } from '@/lib/backend/people/organisations/handlers';
import { roleHandlers } from '@/lib/backend/people/roles/handlers';
import { userHandlers } from '@/lib/backend/people/users/handlers';
import { productLineHandlers } from '@/lib/backend/records/product-lines/handlers';
import { rereadHandlers } from '@/lib/backend/records/reread/handlers';
import type { Contract } from '@/lib/contract';
import { sampleHandlers } from '@/lib/backend/admin/sample/handlers';
import { ledgerHandlers } from '@/lib/backend/records/ledger/handlers';
import { projectHandlers } from '@/lib/backend/records/projects/handlers';
import { mailHandlers } from '@/lib/backend/messaging/mail/handlers';
import { richTextHandlers } from '@/lib/backend/messaging/editor-images/handlers';
import { observeHandlers } from '@/lib/backend/admin/health/handlers';
import { coverageHandlers } from '@/lib/backend/intake/collect/coverage/handlers';
import { sourceDraftHandlers } from '@/lib/backend/intake/collect/drafts/handlers';
import { sourceTrialHandlers } from '@/lib/backend/intake/collect/trials/handlers';
import { labelHandlers } from '@/lib/backend/intake/collect/health/labels';
import { sourceHandlers } from '@/lib/backend/intake/collect/handlers';
import { portraitHandlers } from '@/lib/backend/sales/portraits/handlers';
import { evaluationHandlers } from '@/lib/backend/analysis/evaluation/handlers';
import { statisticHandlers } from '@/lib/backend/analysis/statistics/handlers';
import { searchHandlers } from '@/lib/backend/sales/search/handlers';
import { logHandlers } from '@/lib/backend/admin/operations/logs/handlers';
import { timerHandlers } from '@/lib/backend/admin/operations/timers/handlers';
import { machineHandlers } from '@/lib/backend/admin/operations/machine/handlers';
import { dictionaryHandlers } from '@/lib/backend/people/dictionaries/handlers';
import { areaHandlers } from '@/lib/backend/people/dictionaries/areas';
import { announcementHandlers } from '@/lib/backend/people/announcements/handlers';
import { smsHandlers } from '@/lib/backend/people/sign-in/sms-handlers';
import { fileHandlers } from '@/lib/backend/admin/operations/files/handlers';
import { menuAdminHandlers } from '@/lib/backend/people/menus/admin/handlers';
import { codegenHandlers } from '@/lib/backend/admin/codegen/handlers';
import { pursuitHandlers } from '@/lib/backend/sales/pursuits/handlers';
import { deliveryHandlers } from '@/lib/backend/messaging/delivery/handlers';
import { orderHandlers } from '@/lib/backend/output/orders/handlers';
import { subscriptionHandlers } from '@/lib/backend/sales/subscriptions/handlers';
import { forecastHandlers } from '@/lib/backend/analysis/forecasts/handlers';
import { planHandlers } from '@/lib/backend/analysis/forecasts/plans/handlers';
import { policyHandlers } from '@/lib/backend/sales/policies/handlers';
import { homeHandlers } from '@/lib/backend/sales/home/handlers';
import { customerHandlers } from '@/lib/backend/sales/customers/handlers';
import { customerAwardHandlers } from '@/lib/backend/sales/customers/awards/handlers';
import { keyEnterpriseHandlers } from '@/lib/backend/sales/customers/enterprises/handlers';
import { monitoringHandlers } from '@/lib/backend/sales/watches/handlers';
import { holdingHandlers } from '@/lib/backend/records/holdings/handlers';
import { decisionHandlers } from '@/lib/backend/sales/decision/handlers';

/** A call of the contract that has no handler here does not compile. */
// prettier-ignore
export const handlers: Handlers<Contract> = {
  ...sessionHandlers,
  ...signOnHandlers,
  ...secondFactorHandlers,
  ...accountHandlers,
  ...userHandlers,
  ...organisationHandlers,
  ...roleHandlers,
  ...configHandlers,
  ...menuHandlers,
  ...inboxHandlers,
  ...noticeHandlers,
  ...importHandlers,
  ...sampleHandlers,
  ...correctionHandlers,
  ...attachmentHandlers,
  ...productLineHandlers,
  ...rereadHandlers,
  ...companyHandlers,
  ...usHandlers,
  ...reportHandlers,
  ...visitHandlers,
  ...absurdAmountHandlers,
  ...ecosystemHandlers,
  ...graphHandlers,
  ...projectHandlers,
  ...ledgerHandlers,
  ...mailHandlers,
  ...richTextHandlers,
  ...observeHandlers,
  ...sourceHandlers,
  ...sourceDraftHandlers,
  ...sourceTrialHandlers,
  ...coverageHandlers,
  ...labelHandlers,
  ...portraitHandlers,
  ...evaluationHandlers,
  ...statisticHandlers,
  ...searchHandlers,
  ...logHandlers,
  ...timerHandlers,
  ...machineHandlers,
  ...dictionaryHandlers,
  ...areaHandlers,
  ...announcementHandlers,
  ...smsHandlers,
  ...fileHandlers,
  ...menuAdminHandlers,
  ...codegenHandlers,
  ...pursuitHandlers,
  ...decisionHandlers,
  ...holdingHandlers,
  ...customerHandlers,
  ...customerAwardHandlers,
  ...keyEnterpriseHandlers,
  ...monitoringHandlers,
  ...deliveryHandlers,
  ...orderHandlers,
  ...subscriptionHandlers,
  ...forecastHandlers,
  ...planHandlers,
  ...policyHandlers,
  ...homeHandlers,
};
