import { tidySignIns } from '@/lib/backend/people/sign-in/tidy';
import { readAttachment, recogniseAttachment } from '@/lib/backend/records/attachments/read';
import { regroupSweep } from '@/lib/backend/records/companies/operators/regroup';
import { tidyInbox } from '@/lib/backend/messaging/inbox/tidy';
import { storeImport, surveyImport, undoImport } from '@/lib/backend/intake/import/history/jobs';
import { tidyImports } from '@/lib/backend/intake/import/history/tidy';
import { housekeeping } from '@/lib/backend/platform/jobs/housekeeping';
import type { Job } from '@/lib/backend/platform/jobs/job';
import { rematchSweep } from '@/lib/backend/records/product-lines/rematch';
import { logReaderFault } from '@/lib/backend/records/notices/faults';
import { relabelSweep } from '@/lib/backend/records/reread/labels';
import { rereadSweep } from '@/lib/backend/records/reread/sweep';
import { loadSample, removeSample } from '@/lib/backend/admin/sample/jobs';
import { sendMail } from '@/lib/backend/messaging/mail/queue';
import { tidyEditorImages } from '@/lib/backend/messaging/editor-images/store';
import { nightlyBackup } from '@/lib/backend/admin/backup/nightly';
import { runCheck } from '@/lib/backend/intake/collect/coverage/check';
import { tryDraft } from '@/lib/backend/intake/collect/drafts/job';
import { trialJob } from '@/lib/backend/intake/collect/trials/job';
import { tidyCollecting } from '@/lib/backend/intake/collect/tidy';
import { collectStep } from '@/lib/backend/intake/collect/run/job';
import { collectSchedule } from '@/lib/backend/intake/collect/run/schedule';
import { tidyLogs } from '@/lib/backend/admin/operations/logs/retention';
import { sendSms } from '@/lib/backend/messaging/sms/send';
import { tellPursuitNews } from '@/lib/backend/sales/pursuits/news';
import { remindOfDeadlines } from '@/lib/backend/sales/pursuits/reminders';
import { deliver } from '@/lib/backend/messaging/delivery/job';
import { tidyDeliveries } from '@/lib/backend/messaging/delivery/tidy';
import { makeOrder, tidyOrders } from '@/lib/backend/output/orders/jobs';
import { sendAlerts } from '@/lib/backend/sales/subscriptions/alerts';
import { queueDigests, sendDigest } from '@/lib/backend/sales/subscriptions/digest';
import { matchSubscriptions } from '@/lib/backend/sales/subscriptions/match';
import { tidySubscriptions } from '@/lib/backend/sales/subscriptions/tidy';
import { refreshForecasts } from '@/lib/backend/analysis/forecasts/job';
import { sendReports } from '@/lib/backend/output/reports/saved/send';
import { readPolicyFile } from '@/lib/backend/sales/policies/files';
import { findNearMatches } from '@/lib/backend/sales/customers/matches/job';
import { tellCompanyNews } from '@/lib/backend/sales/watches/news';
import { shortfallSweep } from '@/lib/backend/records/holdings/shortfalls';

// prettier-ignore
export const jobs: Job[] = [
  housekeeping,
  surveyImport,
  storeImport,
  undoImport,
  tidyImports,
  loadSample,
  removeSample,
  tidySignIns,
  tidyInbox,
  rematchSweep,
  shortfallSweep,
  rereadSweep,
  relabelSweep,
  logReaderFault,
  readAttachment,
  recogniseAttachment,
  regroupSweep,
  sendMail,
  tidyEditorImages,
  nightlyBackup,
  collectSchedule,
  collectStep,
  tryDraft,
  trialJob,
  runCheck,
  tidyCollecting,
  tidyLogs,
  sendSms,
  tellPursuitNews,
  findNearMatches,
  tellCompanyNews,
  remindOfDeadlines,
  deliver,
  tidyDeliveries,
  makeOrder,
  tidyOrders,
  matchSubscriptions,
  sendAlerts,
  queueDigests,
  sendDigest,
  tidySubscriptions,
  refreshForecasts,
  sendReports,
  readPolicyFile,
];
