/** The kinds of value that staff can type, and so correct. */
export type ValueKind = 'text' | 'money' | 'time' | 'yesNo' | 'names' | 'type' | 'region' | 'industry' | 'method';

export const EVALUATION_METHODS = ['score', 'price', 'other'] as const;
export type EvaluationMethod = (typeof EVALUATION_METHODS)[number];

/** The dates that a call may set beside its two deadlines. */
export const DATED_TERMS = ['bondDeadline', 'siteVisit', 'questionDeadline'] as const;
export type DatedTerm = (typeof DATED_TERMS)[number];

export function datedTerms<Value>(valueOf: (term: DatedTerm) => Value): Record<DatedTerm, Value> {
  return Object.fromEntries(DATED_TERMS.map((term) => [term, valueOf(term)])) as Record<DatedTerm, Value>;
}

export const MOST_VOIDS = 150;

export interface FactDescriptor {
  /** `texts` is a list of passages. `rows` and `record` have their shape in `contract/facts.ts`. */
  kind: ValueKind | 'texts' | 'rows' | 'record';
  /** The fields of a row that hold money. */
  sums?: readonly string[];
  /** Too long for the key facts, which list it only for correcting. */
  long?: true;
  /** A list whose entries each have a passage of their own. */
  itemised?: true;
  /** For the API's reference. */
  about?: string;
}

/**
 * Every fact, in the order of the key facts: what decides a bid comes first. The empty value, the contract,
 * corrections, `workbench extract` and the export all follow from this.
 */
export const FACTS = {
  budget: { kind: 'money' },
  awardAmount: { kind: 'money' },
  bidDeadline: { kind: 'time' },
  documentDeadline: { kind: 'time' },
  bondDeadline: { kind: 'time' },
  siteVisit: { kind: 'time' },
  questionDeadline: { kind: 'time' },
  openingTime: { kind: 'time' },
  buyer: { kind: 'text' },
  winners: { kind: 'names' },
  agency: { kind: 'text' },
  smallFirmsOnly: { kind: 'yesNo' },
  consortiaAllowed: { kind: 'yesNo' },
  branchAllowed: { kind: 'yesNo' },
  makerAuthorisation: { kind: 'yesNo', about: "A bidder who is not the maker must hold the maker's authorisation" },
  trackRecordRequired: { kind: 'yesNo', about: 'Past contracts are a condition for bidding' },
  trackRecordAmount: { kind: 'money', about: 'In fen: the least that such a past contract must be worth' },
  bond: { kind: 'money', about: 'In fen: the smallest where lots differ, and 0 where none is asked' },
  evaluationMethod: { kind: 'method' },
  priceByLowest: { kind: 'yesNo', about: 'The price scores as the lowest bid over this one, times its points' },
  servicePeriod: { kind: 'text' },
  contractDate: { kind: 'time' },
  serviceEnd: { kind: 'time' },
  projectNo: { kind: 'text' },
  projectName: { kind: 'text' },
  type: { kind: 'type' },
  region: { kind: 'region' },
  industry: { kind: 'industry' },
  scope: { kind: 'text', long: true, about: 'What is bought' },
  paymentTerms: { kind: 'text', long: true },
  qualifications: {
    kind: 'texts',
    itemised: true,
    about: 'The conditions for bidding that were found. There may be more',
  },
  voids: {
    kind: 'texts',
    itemised: true,
    about: "A tender document's clauses that void a bid, and its ★ requirements",
  },
  scoring: { kind: 'rows', itemised: true },
  scoreSplit: { kind: 'record' },
  lots: { kind: 'rows', sums: ['budget', 'amount'] },
  bidders: { kind: 'rows', sums: ['amount'] },
  contacts: { kind: 'rows' },
  products: { kind: 'rows' },
  items: { kind: 'rows', sums: ['budget'] },
} as const satisfies Record<string, FactDescriptor>;

type Name = keyof typeof FACTS;

export type FactOfKind<Kind> = { [Each in Name]: (typeof FACTS)[Each]['kind'] extends Kind ? Each : never }[Name];
export type CorrectableFact = FactOfKind<ValueKind>;

type EmptyFacts = { [Each in Name]: Each extends FactOfKind<'names' | 'texts' | 'rows'> ? never[] : null };

export const FACT_NAMES = Object.keys(FACTS) as Name[];

/** An object with a value for each fact. The caller names its type, which the descriptors guarantee. */
export function mapFacts<Result>(valueOf: (descriptor: FactDescriptor, fact: Name) => unknown): Result {
  // A copy of one shape is several times quicker to fill, and then to read, than an object built key by key.
  const facts: Record<string, unknown> = { ...FACTS };
  for (const fact of FACT_NAMES) facts[fact] = valueOf(FACTS[fact], fact);
  return facts as Result;
}

export function emptyFacts(): EmptyFacts {
  return mapFacts(({ kind }) => (kind === 'names' || kind === 'texts' || kind === 'rows' ? [] : null));
}

export function isCorrectable(fact: Name): fact is CorrectableFact {
  return !['texts', 'rows', 'record'].includes(FACTS[fact].kind);
}

export const CORRECTABLE_FACTS = FACT_NAMES.filter(isCorrectable);

export function descriptorOf(fact: Name): FactDescriptor {
  return FACTS[fact];
}
