import { fromWan, type Fen } from '@/lib/domain/money';
import { BUILT_IN_LINES, type BuiltInLine } from './defaults';
import { isIctKind, isOtherKind, kindsIn } from './model/features';
import { chanceOf, linesOf, predict, type Prediction } from './model/predict';
import { subjectOf } from './model/subject';
import { trainedWeights } from './model/trained';

export interface Judgement {
  /** That it is ICT. */
  chance: number;
  /** The main one first. None unless it is ICT. */
  lines: BuiltInLine[];
  /** Where it is works that are not ICT: the lines of which they hold some. */
  contained: BuiltInLine[];
}

const MOST_CLAUSES = 30;
/** No one clause of a scope counts for more than these odds, either way. */
const MOST_ODDS = 4;
/** Most purchases above this are works, so twice the sum needs twice the odds. */
const LARGE = fromWan(2000);
/** A lead needs less than the market's money does: an ICT term in a clause with at least these odds. */
const PLAUSIBLE = -1.5;
const WORKS = ['works', 'project', 'plant'];

const tells = (kinds: string[]): boolean => kinds.some((kind) => isIctKind(kind) || isOtherKind(kind));

/** The model's view of one purchase. Its scope decides where its name tells little, and otherwise only leans on it. */
export function judge(subject: string, scope: string, amount: Fen | null): Judgement {
  const named = predict(trainedWeights(), subject);
  const kinds = kindsIn(subject);
  const clauses = scope
    .split(/[|,;。、]/)
    .slice(0, MOST_CLAUSES)
    .map((clause) => subjectOf(clause))
    .filter((clause) => tells(kindsIn(clause)));
  const parts = clauses.map((clause) => predict(trainedWeights(), clause));
  const ofScope = parts.reduce((sum, { odds }) => sum + Math.max(-MOST_ODDS, Math.min(odds, MOST_ODDS)), 0);
  const [nameWeight, scopeWeight] = tells(kinds) ? [1, 0.4] : [0.5, 0.8];
  const ofWords = parts.length > 0 ? nameWeight * named.odds + (scopeWeight * ofScope) / parts.length : named.odds;
  const odds = ofWords - Math.log(Math.max((amount ?? 0) / LARGE, 1));
  if (odds > 0) {
    const surest = parts.reduce((best: Prediction, part) => (part.odds > best.odds ? part : best), named);
    return { chance: chanceOf(odds), lines: linesOf(named.odds > 0 ? named : surest), contained: [] };
  }
  const builds =
    kinds.some((kind) => WORKS.includes(kind)) || clauses.some((clause) => kindsIn(clause).includes('works'));
  const isWorks = builds && !kinds.includes('oversight');
  const inScope = clauses.filter((_, at) => (parts[at]?.odds ?? 0) > PLAUSIBLE).flatMap((clause) => kindsIn(clause));
  const held = BUILT_IN_LINES.filter((line) => kinds.includes(line) || inScope.includes(line));
  return { chance: chanceOf(odds), lines: [], contained: isWorks ? held : [] };
}
