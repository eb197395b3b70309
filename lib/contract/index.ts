import { usCalls } from './our-company';
import { absurdAmountCalls } from './absurd-amounts';
import { activityCalls } from './activity';
import { visitCalls } from './visits';
import { reportCalls } from './reports';
import { ecosystemCalls } from './ecosystem';
import { graphCalls } from './graph';
import type { z } from 'zod';
import { accountCalls } from './account';
import { attachmentCalls } from './attachments';
import { companyCalls } from './companies';
import { configCalls } from './config';
import { correctionCalls } from './corrections';
import { inboxCalls } from './inbox';
import { menuCalls } from './menus';
import { importCalls } from './imports';
import { noticeCalls } from './notices';
import { productLineCalls } from './product-lines';
import { secondFactorCalls } from './second-factor';
import { sessionCalls } from './session';
import { sampleCalls } from './sample';
import { signOnCalls } from './sign-on';
import { userCalls } from './users';
import { organisationCalls } from './organisations';
import { roleCalls } from './roles';
import { rereadCalls } from './sweeps';
import { ledgerCalls } from './ledger';
import { projectCalls } from './projects';
import { mailCalls } from './mail';
import { richTextCalls } from './rich-text';
import { observeCalls } from './observe';
import { labelCalls } from './labels';
import { coverageCalls } from './coverage';
import { sourceDraftCalls } from './source-drafts';
import { sourceTrialCalls } from './source-trials';
import { sourceCalls } from './sources';
import { portraitCalls } from './portraits';
import { evaluationCalls } from './evaluation';
import { statisticCalls } from './statistics';
import { searchCalls } from './search';
import { logCalls } from './logs';
import { timerCalls } from './timers';
import { machineCalls } from './machine';
import { dictionaryCalls } from './dictionaries';
import { areaCalls } from './areas';
import { announcementCalls } from './announcements';
import { smsCalls } from './sms';
import { fileCalls } from './files';
import { menuAdminCalls } from './menu-admin';
import { codegenCalls } from './codegen';
import { pursuitCalls } from './pursuits';
import { deliveryCalls } from './delivery';
import { orderCalls } from './orders';
import { subscriptionCalls } from './subscriptions';
import { forecastCalls } from './forecasts';
import { planCalls } from './plans';
import { policyCalls } from './policies';
import { homeCalls } from './home';
import { customerCalls } from './customers';
import { customerAwardCalls } from './customer-awards';
import { keyEnterpriseCalls } from './key-enterprises';
import { monitoringCalls } from './watches';
import { decisionCalls } from './decision';
import { holdingCalls } from './holdings';

/** Every call of the API: the one source for validation, permission checks and typed clients. */
export const contract = {
  ...sessionCalls,
  ...signOnCalls,
  ...secondFactorCalls,
  ...accountCalls,
  ...userCalls,
  ...organisationCalls,
  ...roleCalls,
  ...configCalls,
  ...menuCalls,
  ...inboxCalls,
  ...noticeCalls,
  ...importCalls,
  ...sampleCalls,
  ...correctionCalls,
  ...attachmentCalls,
  ...productLineCalls,
  ...rereadCalls,
  ...companyCalls,
  ...usCalls,
  ...absurdAmountCalls,
  ...activityCalls,
  ...reportCalls,
  ...visitCalls,
  ...ecosystemCalls,
  ...graphCalls,
  ...projectCalls,
  ...ledgerCalls,
  ...mailCalls,
  ...richTextCalls,
  ...observeCalls,
  ...sourceCalls,
  ...sourceDraftCalls,
  ...sourceTrialCalls,
  ...coverageCalls,
  ...labelCalls,
  ...portraitCalls,
  ...evaluationCalls,
  ...statisticCalls,
  ...searchCalls,
  ...logCalls,
  ...timerCalls,
  ...machineCalls,
  ...dictionaryCalls,
  ...areaCalls,
  ...announcementCalls,
  ...smsCalls,
  ...fileCalls,
  ...menuAdminCalls,
  ...codegenCalls,
  ...pursuitCalls,
  ...decisionCalls,
  ...holdingCalls,
  ...customerCalls,
  ...customerAwardCalls,
  ...keyEnterpriseCalls,
  ...monitoringCalls,
  ...deliveryCalls,
  ...orderCalls,
  ...subscriptionCalls,
  ...forecastCalls,
  ...planCalls,
  ...policyCalls,
  ...homeCalls,
};

export type Contract = typeof contract;
export type Route = keyof Contract;
export type Input<R extends Route> = z.input<Contract[R]['input']>;
export type Output<R extends Route> = z.output<Contract[R]['output']>;
