import { lettersOf } from '@/lib/backend/reading/names/same';
import type { Conflict, Evidence, FactName, Facts } from '@/lib/contract/facts';
import type { Range } from './document/model';
import type { Sheet } from './document/sheet';
import { descriptorOf, emptyFacts, MOST_VOIDS } from '@/lib/domain/facts';
import { distinctBy, type Verdict } from './finding';
import { MOST_CONDITIONS } from './terms/conditions';

const MOST_CLAUSES = { qualifications: MOST_CONDITIONS, voids: MOST_VOIDS };
const LONGEST_PASSAGE = 200;
const MOST_PASSAGES = 20;
const MOST_CONFLICTS = 3;

/** A text that facts are taken from. */
export interface Origin {
  where: Evidence['where'];
  sheet: Sheet;
  attachment?: string;
}

/** The facts of one notice as they are gathered, each with its proof. The first value offered for a fact is kept. */
export class Dossier {
  readonly facts: Facts = emptyFacts();
  readonly evidence: Evidence[] = [];
  readonly conflicts: Conflict[] = [];

  has(fact: FactName): boolean {
    return !isEmpty(this.facts[fact]);
  }

  take<Name extends FactName>(fact: Name, verdict: Verdict<Facts[Name]> | null | undefined, origin: Origin): void {
    if (verdict && (fact === 'qualifications' || fact === 'voids'))
      return this.add(fact, verdict as Verdict<string[]>, origin);
    if (!verdict || this.has(fact)) return;
    this.facts[fact] = verdict.value;
    const passages = descriptorOf(fact).itemised ? verdict.passages : verdict.passages.slice(0, MOST_PASSAGES);
    for (const passage of passages) this.evidence.push(cite(fact, passage, origin));
    for (const rival of distinctBy(verdict.rivals ?? [], ({ value }) => value).slice(0, MOST_CONFLICTS)) {
      this.dispute(fact, rival.value, rival, origin);
    }
  }

  /** A notice and its documents each state some of these clauses. One that is already there is not repeated. */
  private add(fact: keyof typeof MOST_CLAUSES, { value, passages }: Verdict<string[]>, origin: Origin): void {
    const known = this.facts[fact].map(lettersOf);
    for (const [at, clause] of value.entries()) {
      const [passage, letters] = [passages[at], known.length > 0 ? lettersOf(clause) : ''];
      if (!passage || this.facts[fact].length >= MOST_CLAUSES[fact] || known.some((each) => each.includes(letters)))
        continue;
      this.facts[fact].push(clause);
      this.evidence.push(cite(fact, passage, origin));
    }
  }

  /** Takes a value that came beside the body. */
  takeGiven<Name extends FactName>(fact: Name, value: Facts[Name], passage: string): void {
    if (isEmpty(value) || this.has(fact)) return;
    this.facts[fact] = value;
    this.evidence.push(citeGiven(fact, passage));
  }

  /** Takes a value that follows from another fact, and so has the same proof. */
  derive<Name extends FactName>(fact: Name, value: Facts[Name], from: FactName): void {
    if (isEmpty(value) || this.has(fact)) return;
    this.facts[fact] = value;
    this.evidence.push(...this.evidence.filter((each) => each.fact === from).map((each) => ({ ...each, fact })));
  }

  dispute(fact: FactName, value: Conflict['value'], passage: Range, origin: Origin): void {
    this.conflicts.push({ ...cite(fact, passage, origin), value });
  }

  disputeGiven(fact: FactName, value: Conflict['value'], passage: string): void {
    this.conflicts.push({ ...citeGiven(fact, passage), value });
  }
}

function isEmpty(value: Facts[FactName]): boolean {
  return value === null || (Array.isArray(value) && value.length === 0);
}

function citeGiven(fact: FactName, passage: string): Evidence {
  return {
    fact,
    where: 'given',
    passage: passage.slice(0, LONGEST_PASSAGE).toWellFormed(),
    span: null,
    attachment: null,
  };
}

function cite(fact: FactName, range: Range, { where, sheet, attachment }: Origin): Evidence {
  const [start, stop] = sheet.spanOf(range);
  const end = Math.min(stop, start + LONGEST_PASSAGE);
  const passage = sheet.source.slice(start, end).toWellFormed();
  return { fact, where, passage, span: attachment === undefined ? [start, end] : null, attachment: attachment ?? null };
}
