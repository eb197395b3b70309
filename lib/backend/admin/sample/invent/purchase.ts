import { fromWan, type Fen } from '@/lib/domain/money';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';
import type { Party, Town } from './cast';
import type { Random } from './random';
import type { Subject } from './subjects';

export type Method = '公开招标' | '竞争性磋商' | '竞争性谈判' | '询价';

export interface Offer {
  supplier: Party;
  /** The other member of a consortium that the supplier leads. */
  partner?: Party;
  amount: Fen;
}

export interface PurchaseLot {
  /** Null when the purchase is not divided. */
  mark: string | null;
  name: string;
  budget: Fen;
  won: Offer;
  lost: Offer[];
}

/** What a buyer wants, once or every year. */
export interface Demand {
  town: Town;
  buyer: Party;
  subject: Subject;
  /** Stands after the subject in the name: （一期）. */
  phase: string;
  namesTheYear: boolean;
}

/** One attempt to buy something. A re-tender is another. */
export interface Purchase extends Demand {
  key: string;
  name: string;
  number: string;
  agency: Party;
  method: Method;
  budget: Fen;
  lots: PurchaseLot[];
  calledOn: Instant;
  retenderOf: string | null;
}

const OPEN_TENDER_FROM = fromWan(200);
const CONSORTIUM_FROM = fromWan(150);

export function inventPurchase(random: Random, demand: Demand, calledOn: Instant, serial: number): Purchase {
  const { town, buyer, subject, phase, namesTheYear } = demand;
  const year = formatDay(calledOn).slice(0, 4);
  const [low, high] = subject.wan;
  const size = low * (high / low) ** random.next();
  const parts = random.chance(0.2) ? subject.parts : [subject.name];
  const lots = parts.map((name, index) => {
    const budget = fromWan(Math.round((size / parts.length) * random.between(7, 13)) / 10);
    return { name, budget, mark: parts.length > 1 ? `采购包${index + 1}` : null, ...offersFor(random, demand, budget) };
  });
  const budget = lots.reduce((total, lot) => total + lot.budget, 0);
  const agency = random.pick(town.agencies);
  // Some buyers number their own purchases, and so use the same numbers as other buyers do.
  const number = buyer.name.endsWith('医院')
    ? `CG-${year}-${String(Math.floor((calledOn / DAY) % 366)).padStart(3, '0')}`
    : `${agency.initials}${year}-${random.pick(['FW', 'GK', 'CS'])}-${String(serial).padStart(4, '0')}`;
  return {
    ...demand,
    ...{ number, agency, budget, lots, calledOn },
    key: String(serial),
    name: `${buyer.name}${namesTheYear ? `${year}年度` : ''}${subject.name}项目${phase}`,
    method: budget >= OPEN_TENDER_FROM ? '公开招标' : random.pick(['公开招标', '竞争性磋商', '竞争性谈判', '询价']),
    retenderOf: null,
  };
}

/** The same purchase called again: under its old number, that number with an ending, or a new one. */
export function inventRetender(random: Random, failed: Purchase, calledOn: Instant): Purchase {
  return {
    ...failed,
    calledOn,
    key: `${failed.key}b`,
    name: failed.name + random.pick(['（二次）', '（第二次）', '（重新招标）']),
    number: random.pick([failed.number, `${failed.number}-1`, failed.number.replace(/\d+$/, '9$&')]),
    retenderOf: failed.key,
  };
}

function offersFor(random: Random, { town, subject }: Demand, budget: Fen): Pick<PurchaseLot, 'won' | 'lost'> {
  const favoured = random.chance(subject.network ? 0.85 : 0.2) ? town.operators : town.firms;
  const winner = random.pick(favoured);
  const rivals = random
    .shuffled(subject.network ? [...town.operators, ...town.firms.slice(0, 2)] : town.firms)
    .filter((rival) => rival !== winner);
  const offer = (supplier: Party, low: number, high: number): Offer => ({
    supplier,
    amount: Math.round((budget * random.between(low, high)) / 1000 / 10_000) * 10_000,
  });
  // An operator brings a local firm to a large job.
  const isJoint = budget >= CONSORTIUM_FROM && town.operators.includes(winner);
  const partner = isJoint ? town.firms.find((firm) => !rivals.slice(0, 2).includes(firm)) : undefined;
  return {
    won: { ...offer(winner, 860, 975), partner },
    lost: rivals.slice(0, 2).map((rival) => offer(rival, 930, 998)),
  };
}
