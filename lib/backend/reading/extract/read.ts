import { inspect } from 'node:util';
import type { FactName } from '@/lib/contract/facts';
import { TYPE, type NoticeType } from '@/lib/domain/notice-types';
import { documentOf } from './document';
import type { Document } from './document/model';
import { Page } from './document/page';
import { Sheet } from './document/sheet';
import { Dossier, type Origin } from './dossier';
import { verdictOf, type Verdicts } from './finding';
import { takeGiven } from './given';
import type { TaughtLabel } from './labels/taught';
import { markRecognised } from './recognised';
import { readPage } from './read-page';
import { amendsResult, voidingIn } from './rules/amended-result';
import { industryOf } from './rules/industry';
import { failureIn, readType } from './rules/notice-type';
import { buyerInPassing } from './rules/parties-in-sentences';
import { agencyInTitle, buyerInTitle } from './rules/parties-in-title';
import { projectNameInTitle, projectNoInTitle } from './rules/project';
import { readRegion } from './rules/region';
import { serviceEndOf } from './rules/service-period';
import type { AttachmentContent, NoticeRecord, Reading } from './types';

/** Raise it, once a release, to have stored notices read and derived again at the next start. */
export const READER_VERSION: number = 2;

/** Attachments that facts are read from. All of them are searched. */
export const MOST_ATTACHMENTS = 20;

/** A tender file is full of blank forms and sample clauses, so these are never taken from an attachment. */
const BODY_ONLY: FactName[] = ['projectName', 'contacts'];

interface Attachment {
  name: string;
  document: Document;
}

/**
 * Reads a notice into facts with their evidence. It never throws: what cannot be read has its text, a `fault` and no facts.
 * A type that staff have settled decides which facts are looked for.
 */
export function readNotice(
  record: NoticeRecord,
  attachments: AttachmentContent[] = [],
  settledType?: NoticeType | null,
  taught: TaughtLabel[] = [],
): Reading {
  const texts = { text: '', attachmentText: '' };
  let dossier: Dossier;
  let fault: string | undefined;
  try {
    const document = documentOf(record);
    texts.text = document.text;
    const attached = attachments.map((each) => ({ name: each.name, document: documentOf(each) }));
    texts.attachmentText = attached.map((each) => each.document.text).join('\n');
    dossier = gather(record, document, attached.slice(0, MOST_ATTACHMENTS), settledType, taught);
    markRecognised([...dossier.evidence, ...dossier.conflicts], record.html, attachments);
  } catch (error) {
    // One odd notice must not stop an import: it is stored and searchable, and a later reader may do better.
    fault = inspect(error);
    dossier = new Dossier();
  }
  return { facts: dossier.facts, evidence: dossier.evidence, conflicts: dossier.conflicts, ...texts, fault };
}

/** The reading itself, which lets a fault in a rule show. */
export function gather(
  record: NoticeRecord,
  document: Document,
  attachments: Attachment[],
  settledType?: NoticeType | null,
  taught: TaughtLabel[] = [],
): Dossier {
  const dossier = new Dossier();
  const page = new Page(document, taught);
  const body: Origin = { where: 'body', sheet: page };
  const title: Origin = { where: 'title', sheet: new Sheet(record.title) };

  const found = settledType ? null : readType(title.sheet, page, record.type);
  // Lists of awards often title a row with only the project's name.
  const isBareAward = record.winners.length > 0 && (!found || (found.value < 300 && !/公告|公示/.test(record.title)));
  const clue = isBareAward ? null : found;
  const guess = settledType ?? clue?.value ?? (isBareAward ? 302 : record.items.length > 0 ? 601 : null);
  let stated = readPage(page, guess, record);
  const mayHaveFailed = !settledType && !stated.winners && record.winners.length === 0;
  const isAmending = guess === TYPE.correction && amendsResult(record.title, page);
  const failure = mayHaveFailed && (isResult(guess) ? failureIn(page) : isAmending && voidingIn(page));
  if (failure) {
    dossier.take('type', { value: 303, passages: [failure] }, body);
    stated = readPage(page, 303, record);
  } else if (clue && clue.where !== 'given')
    dossier.take('type', verdictOf(clue), clue.where === 'title' ? title : body);
  else dossier.takeGiven('type', guess, record.type ?? record.items[0]?.name ?? record.winners.join('、'));

  takeGiven(dossier, record, stated, body);
  // Lots that name other winners than the row's would put the money under the wrong firm.
  takeAll(dossier, stated, body, dossier.conflicts.some(({ fact }) => fact === 'winners') ? ['lots'] : []);
  for (const { name, document: attached } of attachments) {
    const sheet = new Page(attached, taught);
    const skipped: FactName[] =
      dossier.has('winners') && dossier.has('awardAmount') ? [...BODY_ONLY, 'lots'] : BODY_ONLY;
    takeAll(
      dossier,
      readPage(sheet, dossier.facts.type, record, true),
      { where: 'attachment', sheet, attachment: name },
      skipped,
    );
  }
  if (!dossier.has('projectNo')) dossier.take('projectNo', verdictOf(projectNoInTitle(title.sheet)), title);
  if (!dossier.has('projectName')) dossier.take('projectName', verdictOf(projectNameInTitle(title.sheet)), title);
  if (!dossier.has('buyer')) dossier.take('buyer', verdictOf(buyerInTitle(title.sheet)), title);
  if (!dossier.has('buyer')) dossier.take('buyer', verdictOf(buyerInPassing(page, dossier.facts.agency)), body);
  if (!dossier.has('agency')) dossier.take('agency', verdictOf(agencyInTitle(title.sheet)), title);
  takeRegion(dossier, record, page, title);
  deriveTheRest(dossier);
  return dossier;
}

function isResult(type: NoticeType | null): boolean {
  return type === 301 || type === 302 || type === 401;
}

function takeAll(dossier: Dossier, verdicts: Verdicts, origin: Origin, skipped: FactName[]): void {
  for (const fact of Object.keys(verdicts) as FactName[]) {
    if (!skipped.includes(fact)) dossier.take(fact, verdicts[fact], origin);
  }
}

function takeRegion(dossier: Dossier, record: NoticeRecord, page: Page, title: Origin): void {
  const found = readRegion(record, page, dossier.facts.buyer);
  if (!found) return;
  const { code, clue } = found;
  if (clue.from === 'given') dossier.takeGiven('region', code, clue.text);
  else if (clue.from === 'buyer') dossier.derive('region', code, 'buyer');
  else if (clue.from === 'title')
    dossier.take('region', { value: code, passages: [{ start: 0, end: title.sheet.text.length }] }, title);
  else dossier.take('region', { value: code, passages: [clue.from] }, { where: 'body', sheet: page });
}

function deriveTheRest(dossier: Dossier): void {
  const { buyer, servicePeriod, contractDate, items } = dossier.facts;
  if (buyer) dossier.derive('industry', industryOf(buyer), 'buyer');
  if (servicePeriod) dossier.derive('serviceEnd', serviceEndOf(servicePeriod, contractDate), 'servicePeriod');
  if (items.length > 0 && items.every(({ budget }) => budget !== null)) {
    dossier.derive(
      'budget',
      items.reduce((total, { budget }) => total + (budget ?? 0), 0),
      'items',
    );
  }
}
