import { companyIdOf } from '@/lib/backend/reading/names';
import { lettersOf } from '@/lib/backend/reading/names/same';
import { readTitle, withoutTags, type Round } from '@/lib/backend/reading/titles';
import { tidyName } from '@/lib/backend/reading/names/tidy';
import { fromJson, type Json } from '@/lib/backend/platform/core/json';
import { idFrom } from '@/lib/backend/platform/core/ids';
import { lotKey } from '@/lib/backend/reading/titles/lot-marks';
import type { StoredNotice } from '@/lib/backend/records/notices/derivation';
import type { Facts } from '@/lib/contract/facts';
import type { ProcurementMethod } from '@/lib/domain/methods';
import type { Fen } from '@/lib/domain/money';
import { TYPE } from '@/lib/domain/notice-types';
import { stageOf, type Stage } from '@/lib/domain/project-stages';
import { DAY, startOf, type StatedTime } from '@/lib/domain/time';
import { lotsVoidedIn, quotedIn, type Quoted } from './amendment';
import { methodOf } from './method';
import { numbersOf } from './number';
import { isHalt, revisionOf, type Revision } from './revision';
import { datedTerms, type DatedTerm } from '@/lib/domain/facts';

/** A lot that a notice gives to a supplier. */
export interface Win {
  lot: string | null;
  lotKey: string | null;
  winner: string | null;
  winnerId: string | null;
  /** The other members, where the winner leads a consortium. */
  partners?: string[];
  amount: Fen | null;
  rate: string | null;
}

/** What a correction puts in place of a result's wins. */
export interface Amendment extends Quoted {
  wins: Win[];
}

/** All that linking and the ledger need to know of a notice. */
export interface Clues
  extends
    Pick<
      Facts,
      | 'type'
      | 'region'
      | 'industry'
      | 'budget'
      | 'awardAmount'
      | 'bidDeadline'
      | 'documentDeadline'
      | 'openingTime'
      | DatedTerm
    >,
    Revision {
  id: string;
  sample: boolean;
  stage: Stage;
  method: ProcurementMethod | null;
  publishedAt: StatedTime;
  /** Counts days, so that two notices' distance is a subtraction. */
  day: number;
  site: string | null;
  /** Stands for the whole title. */
  heading: string;
  hasBody: boolean;
  number: string | null;
  /** The number without an ending that counts lots: X, of X-2. */
  stem: string | null;
  /** Each form of the project's name, with and without its buyer. */
  names: string[];
  /** The names in an intention that lists several purchases, and so belongs to none of them. */
  plans: string[];
  round: Round | null;
  /** The lots that the title confines it to. */
  lots: string[];
  isDivided: boolean;
  /** The numbered lots that its body lists. */
  listedLots: string[];
  /** In the form of a project's name, and as it is written. */
  buyer: string | null;
  buyerName: string | null;
  buyerId: string | null;
  agencyId: string | null;
  wins: Win[];
  amends?: Amendment;
  /** Of a corrected notice: its clues as it was read, and with only the corrections that were made on it. */
  layers?: Record<Layer, Clues>;
}

declare module '@/lib/backend/records/notices/derivation' {
  interface Foreseen {
    /** As of a real notice, and not the sample's. */
    clues: Json<Clues>;
  }
}

export const LAYERS = ['read', 'own'] as const;

export type Layer = (typeof LAYERS)[number];

/** A notice in each form in which it is compared with others. */
export const formsOf = (clues: Clues): Clues[] => [clues, ...Object.values(clues.layers ?? {})];

const SHORTEST_NAME = 4;
const MOST_PLANS = 50;

type Told = Pick<StoredNotice, 'id' | 'record' | 'facts' | 'layers' | 'text' | 'sample'>;

export function cluesOf(notice: Told): Clues {
  const { layers, facts } = notice;
  if (!layers) return cluesIn(notice, facts);
  return {
    ...cluesIn(notice, facts),
    layers: { read: cluesIn(notice, layers.read), own: cluesIn(notice, layers.own) },
  };
}

function cluesIn({ id, record, text, sample }: Told, facts: Facts): Clues {
  const { type, region, industry, budget, awardAmount, bidDeadline, documentDeadline, openingTime, items } = facts;
  const stage = type === TYPE.termination && isHalt(record.title, text) ? 'correction' : stageOf(type);
  const title = readTitle(record.title);
  const stated = facts.projectName ? readTitle(facts.projectName) : null;
  const buyer = facts.buyer ? readTitle(tidyName(facts.buyer)).name || null : null;
  const spelt = (names: string[]): string[] => [...new Set(names.flatMap((name) => nameForms(name, buyer)))];
  const planned = stage === 'intention' ? items.slice(0, MOST_PLANS).map(({ name }) => readTitle(name).name) : [];
  const isAmending = stage === 'correction' && (facts.winners.length > 0 || awardAmount !== null);
  const { revision, quotes, pause } = revisionOf(record.title, text, stage);
  const { number, stem } = numbersOf(facts.projectNo);
  return {
    id,
    sample,
    stage,
    type,
    region,
    industry,
    budget,
    awardAmount,
    bidDeadline,
    documentDeadline,
    openingTime,
    buyer,
    bondDeadline: facts.bondDeadline,
    siteVisit: facts.siteVisit,
    questionDeadline: facts.questionDeadline,
    revision,
    quotes,
    pause,
    method: methodOf(record.title, text, type),
    publishedAt: record.publishedAt,
    day: Math.round((startOf(record.publishedAt.slice(0, 10)) ?? 0) / DAY),
    site: record.source ?? (record.url && URL.canParse(record.url) ? new URL(record.url).hostname : null),
    heading: idFrom(lettersOf(withoutTags(record.title))).slice(0, 8),
    hasBody: text !== '',
    number,
    stem,
    names:
      planned.length > 1
        ? [`${buyer}:${idFrom(...planned.toSorted())}`]
        : spelt(planned.length === 1 ? planned : ownNames(title.name, stated?.name ?? '')),
    plans: planned.length > 1 ? spelt(planned) : [],
    round: title.round ?? stated?.round ?? null,
    lots: stage === 'termination' && title.lots.length === 0 ? lotsVoidedIn(text) : title.lots,
    isDivided: facts.lots.length > 1,
    listedLots: [...new Set(facts.lots.flatMap(({ name }) => (name && markedLot(name)) || []))],
    buyerName: facts.buyer,
    buyerId: facts.buyer && companyIdOf(facts.buyer, region),
    agencyId: facts.agency && companyIdOf(facts.agency, region),
    wins: ['candidates', 'award', 'contract'].includes(stage) ? winsOf(facts, title.lots) : [],
    amends: isAmending ? { ...quotedIn(record.title, text), wins: winsOf(facts, title.lots) } : undefined,
  };
}

const LATER_CLUES = Object.entries({
  ...{ stem: null, openingTime: null, listedLots: [] },
  ...datedTerms(() => null),
  ...revisionOf('', '', 'other'),
});

/** Clues that an earlier release stored lack these, until their notice has been read again. */
export function storedClues({
  clues,
  awardAmount,
  buyer,
}: { clues: Json<Clues> } & Pick<Facts, 'awardAmount' | 'buyer'>): Clues {
  const stored = fromJson(clues) as Clues & Record<string, unknown>;
  for (const [name, value] of LATER_CLUES) if (!(name in stored)) stored[name] = value;
  if (!Object.hasOwn(stored, 'buyerName')) stored.buyerName = buyer;
  if (!Object.hasOwn(stored, 'awardAmount')) stored.awardAmount = awardAmount;
  return stored;
}

function ownNames(inTitle: string, stated: string): string[] {
  // A heading over a list of plans, which were not read, names no project.
  if (/意向$/.test(inTitle)) return [];
  // A title that goes on after the stated name (…工程监理) names one of several purchases for that scheme.
  return inTitle.includes(stated) && !inTitle.endsWith(stated) ? [inTitle] : [inTitle, stated];
}

/** Portals put the buyer before a name, even when the name begins with it already. */
function nameForms(name: string, buyer: string | null): string[] {
  let subject = name;
  while (buyer && subject.startsWith(buyer)) subject = subject.slice(buyer.length);
  // 公用经费 is a heading of the buyer's budget, under which it lists any number of purchases.
  if (subject.length < 2 || /^.{0,6}经费$/.test(subject)) return [];
  return [subject, (buyer ?? '') + subject].filter((form) => form.length >= SHORTEST_NAME);
}

function winsOf({ lots, winners, bidders, awardAmount, region }: Facts, titleLots: string[]): Win[] {
  const won = lots.filter(({ winner, amount, rate }) => winner ?? amount ?? rate);
  // Staff may have corrected the winners, or the row have given them, which then overrule the lots as they were read.
  const named = new Set(won.map(({ winner }) => winner));
  const unlisted = winners.filter((name) => !named.has(name));
  const blank = { name: null, amount: null, rate: null };
  const isRenamed = won.length === winners.length && unlisted.length > 0;
  const lotsHold = !isRenamed && won.length > 0 && (unlisted.length === 0 || unlisted.length < winners.length);
  const parts = lotsHold
    ? [
        ...won.filter(({ winner }) => !winner || winners.includes(winner)),
        ...unlisted.map((winner) => ({ ...blank, winner })),
      ]
    : winners.map((winner, index) => ({ ...blank, ...(isRenamed && won[index]), winner }));
  const all = parts.length > 0 ? parts : [{ name: null, winner: null, amount: null, rate: null }];
  const teams = new Map(bidders.flatMap(({ name, members }) => (members.length > 0 ? [[name, members]] : [])));
  return all.map(({ name, winner, amount, rate }) => ({
    lot: name,
    lotKey: (titleLots.length === 1 ? titleLots[0] : name && markedLot(name)) || null,
    winner,
    winnerId: winner && companyIdOf(winner, region),
    partners: teams.get(winner ?? ''),
    amount: all.length === 1 ? awardAmount : amount,
    rate,
  }));
}

/** Only a lot's number is the same from notice to notice; its description is not. */
function markedLot(name: string): string | null {
  const key = lotKey(name);
  return key.length <= 2 ? key : null;
}
