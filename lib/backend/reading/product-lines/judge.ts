import { fromWan, type Fen } from '@/lib/domain/money';
import { BUILT_IN_LINES, type BuiltInLine } from './defaults';
import { featuresOf } from './model/features';
import { chanceOf, linesOf, oddsOf } from './model/predict';
import { subjectOf } from './model/subject';
import { termsIn, type Term } from './model/terms';
import { trainedWeights } from './model/trained';

export interface Judgement {
  /** That it is ICT. */
  chance: number;
  /** The main one first. None unless it is ICT. */
  lines: BuiltInLine[];
  /** Where it is works that are not ICT: the lines of which they hold some. */
  contained: BuiltInLine[];
}

interface Phrase {
  terms: Term[];
  features: Set<number>;
  odds: number;
}

const MOST_CLAUSES = 30;
/** No one clause of a scope counts for more than these odds, either way. */
const MOST_ODDS = 4;
/** Most purchases above this are works, so twice the sum needs twice the odds. */
const LARGE = fromWan(2000);
/** A lead needs less than the market's money does: an ICT term in a clause with at least these odds. */
const PLAUSIBLE = -1.5;
const WORKS = ['works', 'project', 'plant'];

const tells = (terms: Term[]): boolean => terms.some(({ says }) => says);
const holds = ({ terms }: Phrase, wanted: string): boolean => terms.some(({ kind }) => kind === wanted);

function phraseOf(text: string): Phrase {
  const subject = subjectOf(text);
  const terms = termsIn(subject);
  const features = featuresOf(subject, terms);
  return { terms, features, odds: oddsOf(trainedWeights(), features) };
}

/**
 * The model's view of one purchase, from normalised text. Its scope decides where its name tells little, and otherwise
 * only leans on it.
 */
export function judge(name: string, scope: string, amount: Fen | null): Judgement {
  const named = phraseOf(name);
  const clauses = scope
    .split(/[|,;。、]/, MOST_CLAUSES)
    .filter((clause) => tells(termsIn(clause)))
    .map(phraseOf)
    .filter(({ terms }) => tells(terms));
  const ofScope = clauses.reduce((sum, { odds }) => sum + Math.max(-MOST_ODDS, Math.min(odds, MOST_ODDS)), 0);
  const [nameWeight, scopeWeight] = tells(named.terms) ? [1, 0.4] : [0.5, 0.8];
  const ofWords = clauses.length > 0 ? nameWeight * named.odds + (scopeWeight * ofScope) / clauses.length : named.odds;
  const odds = ofWords - Math.log(Math.max((amount ?? 0) / LARGE, 1));
  if (odds > 0) {
    const surest = named.odds > 0 ? named : clauses.reduce((best, one) => (one.odds > best.odds ? one : best), named);
    return { chance: chanceOf(odds), lines: linesOf(trainedWeights(), surest.features), contained: [] };
  }
  const builds = WORKS.some((kind) => holds(named, kind)) || clauses.some((clause) => holds(clause, 'works'));
  const leads =
    builds && !holds(named, 'oversight') ? [named, ...clauses.filter((clause) => clause.odds > PLAUSIBLE)] : [];
  const contained = BUILT_IN_LINES.filter((line) => leads.some((phrase) => holds(phrase, line)));
  return { chance: chanceOf(odds), lines: [], contained };
}
