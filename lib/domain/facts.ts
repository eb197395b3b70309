/** The kinds of value that staff can type, and so correct. */
export type ValueKind = 'text' | 'money' | 'time' | 'yesNo' | 'names' | 'type' | 'region' | 'industry';

export interface FactDescriptor {
  /** `texts` is a list of passages. `rows` and `record` have their shape in `contract/facts.ts`. */
  kind: ValueKind | 'texts' | 'rows' | 'record';
  /** The fields of a row that hold money. */
  sums?: readonly string[];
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
  openingTime: { kind: 'time' },
  buyer: { kind: 'text' },
  winners: { kind: 'names' },
  agency: { kind: 'text' },
  smallFirmsOnly: { kind: 'yesNo' },
  consortiaAllowed: { kind: 'yesNo' },
  bond: { kind: 'money' },
  servicePeriod: { kind: 'text' },
  contractDate: { kind: 'time' },
  serviceEnd: { kind: 'time' },
  projectNo: { kind: 'text' },
  projectName: { kind: 'text' },
  type: { kind: 'type' },
  region: { kind: 'region' },
  industry: { kind: 'industry' },
  qualifications: { kind: 'texts' },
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
  return Object.fromEntries(FACT_NAMES.map((fact) => [fact, valueOf(FACTS[fact], fact)])) as Result;
}

export function emptyFacts(): EmptyFacts {
  return mapFacts(({ kind }) => (kind === 'names' || kind === 'texts' || kind === 'rows' ? [] : null));
}

export function isCorrectable(fact: Name): fact is CorrectableFact {
  return !['texts', 'rows', 'record'].includes(FACTS[fact].kind);
}

export const CORRECTABLE_FACTS = FACT_NAMES.filter(isCorrectable);
