import type { Handlers } from '@/lib/backend/access/handler';
import { inTurns } from '@/lib/backend/platform/core/in-turns';
import type { Db } from '@/lib/backend/platform/store/schema';
import { unknownLabels } from '@/lib/backend/reading/extract/unknown-labels';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import { setLabelMeaning } from '@/lib/backend/records/reread/labels';
import type { labelCalls, SourceLabels } from '@/lib/contract/labels';
import { sql } from 'kysely';
import { getSource } from '../sources/open';

const SAMPLE = 200;
const CHARACTERS_EACH = 20_000;
const OFTEN = 3;
const MOST_SHOWN = 20;

async function labelsOf(db: Db, sourceId: string): Promise<SourceLabels> {
  const meanings = await db.selectFrom('labelMeanings').selectAll().orderBy('label').execute();
  const taught = meanings.flatMap(({ label, meaning }) => (meaning ? { label, meaning } : []));
  const takenBack = meanings.flatMap(({ label, meaning }) => (meaning ? [] : label));
  const newest = db.selectFrom('sourceNotices').select('noticeId').where('sourceId', '=', sourceId);
  const readings = await db
    .selectFrom('readings')
    .select(['noticeId', 'facts', sql<string>`substr(text, 1, ${sql.lit(CHARACTERS_EACH)})`.as('text')])
    .where('noticeId', 'in', newest.orderBy('publishedAt', 'desc').limit(SAMPLE))
    .execute();
  const seen = new Map<string, SourceLabels['unknown'][number]>();
  for await (const { noticeId, facts, text } of inTurns(readings)) {
    for (const { label, value, couldMean } of unknownLabels(text, storedFacts(facts), takenBack)) {
      const entry = seen.get(label) ?? { label, notices: 0, example: { noticeId, value }, couldMean };
      seen.set(label, { ...entry, notices: entry.notices + 1 });
    }
  }
  for (const { label } of taught) seen.delete(label);
  const often = [...seen.values()].filter(({ notices }) => notices >= OFTEN);
  return {
    sampled: readings.length,
    unknown: often.sort((a, b) => b.notices - a.notices).slice(0, MOST_SHOWN),
    taught,
  };
}

export const labelHandlers: Handlers<typeof labelCalls> = {
  'GET /collect/sources/{id}/labels': async ({ id }, { db }) => labelsOf(db, (await getSource(db, id)).id),

  'POST /collect/labels': async ({ label, meaning }, { db, now }) => {
    await db.transaction().execute((tx) => setLabelMeaning(tx, label, meaning, now));
    return null;
  },

  'POST /collect/labels/forget': async ({ label }, { db, now }) => {
    await db.transaction().execute((tx) => setLabelMeaning(tx, label, null, now));
    return null;
  },
};
