import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { Facts } from '@/lib/contract/facts';
import { asksTrackRecord, changesConditions } from '@/lib/backend/reading/extract/terms/conditions';
import { AUTHORISATION } from '@/lib/backend/reading/extract/terms/wordings';
import type { Db } from '@/lib/backend/platform/store/schema';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import { TYPE, typesUnder } from '@/lib/domain/notice-types';

const REPLACED = ['bond', 'branchAllowed', 'makerAuthorisation', 'trackRecordRequired', 'trackRecordAmount'] as const;

export interface Amendment {
  id: string;
  callId: string;
  text: string;
  facts: Facts;
}

export interface Condition {
  text: string;
  /** The correction that states it, or null for the call, and its place in that notice's list. */
  amendmentId: string | null;
  entry: number;
  /** A correction changes some of its words, so nothing sure can be said of it. */
  isDoubted: boolean;
}

export interface Amended {
  facts: Facts;
  conditions: Condition[];
  /** The correction that last changed a fact. */
  changedBy: Partial<Record<keyof Facts, string>>;
}

const selectAmendments = compiledOnce((db, callIds: string[]) =>
  db
    .selectFrom('notices as asked')
    .innerJoin('notices', 'notices.projectId', 'asked.projectId')
    .innerJoin('readings', 'readings.noticeId', 'notices.id')
    .select(['notices.id', 'asked.id as callId', 'readings.text', 'readings.facts'])
    .where('asked.id', 'in', callIds)
    .where('notices.type', 'in', typesUnder(TYPE.amendment))
    .whereRef('notices.id', '!=', 'asked.id')
    .where(({ eb, fn }) =>
      eb('notices.publishedAt', '>=', fn<string>('substr', ['asked.publishedAt', eb.lit(1), eb.lit(10)])),
    )
    .orderBy('notices.sortKey'),
);

/** The corrections that followed these calls in their projects, oldest first. */
export async function amendmentsOf(db: Db, callIds: string[]): Promise<Amendment[]> {
  const rows = await selectAmendments(db, callIds);
  return rows.map((row) => ({ ...row, facts: storedFacts(row.facts) }));
}

const lettersOf = (text: string): string => text.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, '');

/** A call's terms after its corrections. A condition goes when a correction quotes it and does not state it again. */
export function amend(stated: Facts, amendments: Amendment[]): Amended {
  const facts = { ...stated };
  const changedBy: Amended['changedBy'] = {};
  let conditions = stated.qualifications.map((text, entry): Condition => ({
    text,
    entry,
    amendmentId: null,
    isDoubted: false,
  }));
  for (const { id, text, facts: corrected } of amendments) {
    if (changesConditions(text)) {
      const [whole, standing] = [lettersOf(text), lettersOf(corrected.qualifications.join())];
      const phrases = (text.match(/“[^“”]{2,200}”(?=[^“”]{0,4}(?:更正|变更|改|调整)[为成])/g) ?? []).map(lettersOf);
      const kept = conditions.flatMap((condition) => {
        const letters = lettersOf(condition.text);
        if (standing.includes(letters)) return condition;
        if (whole.includes(letters)) return [];
        return { ...condition, isDoubted: condition.isDoubted || phrases.some((phrase) => letters.includes(phrase)) };
      });
      const added = corrected.qualifications
        .map((each, entry): Condition => ({ text: each, entry, amendmentId: id, isDoubted: false }))
        .filter((each) => !kept.some((known) => lettersOf(known.text).includes(lettersOf(each.text))));
      const isDropped = (asks: (text: string) => boolean): boolean =>
        conditions.some((each) => asks(each.text)) && !kept.some((each) => asks(each.text));
      if (isDropped(asksTrackRecord)) Object.assign(facts, { trackRecordRequired: null, trackRecordAmount: null });
      if (isDropped((each) => AUTHORISATION.test(each))) facts.makerAuthorisation = null;
      conditions = [...kept, ...added];
    }
    for (const fact of REPLACED) {
      // A form repeats the call's own value at the head of every later notice.
      if (corrected[fact] === null || (corrected[fact] === stated[fact] && facts[fact] !== null)) continue;
      Object.assign(facts, { [fact]: corrected[fact] });
      changedBy[fact] = id;
    }
  }
  return { facts: { ...facts, qualifications: conditions.map(({ text }) => text) }, conditions, changedBy };
}
