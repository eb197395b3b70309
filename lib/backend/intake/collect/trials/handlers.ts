import type { Handlers } from '@/lib/backend/access/handler';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { fromJson } from '@/lib/backend/platform/core/json';
import { download } from '@/lib/backend/platform/http/download';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import type { sourceTrialCalls } from '@/lib/contract/source-trials';
import { allSources } from '../sources/area';
import { getSource, hasRules, nameOf } from '../sources/open';
import { trialJob } from './job';
import { adviceFor } from './try-source';

const gone = (): Failure => new Failure('notFound', { key: 'collect.trialGone' });

export const sourceTrialHandlers: Handlers<typeof sourceTrialCalls> = {
  'POST /collect/trials': async ({ tried }, { db, now }) => {
    const sources = await Promise.all([...new Set(tried)].map((id) => getSource(db, id)));
    const id = newId();
    await db.transaction().execute(async (tx) => {
      for (const { id: sourceId } of sources) {
        await tx.insertInto('sourceTrials').values({ id, sourceId, createdAt: now }).execute();
        await enqueue(tx, trialJob, { id, sourceId }, { now });
      }
    });
    return { id };
  },

  'GET /collect/trials/{id}': async ({ id }, { db, t }) => {
    const parts = await db
      .selectFrom('sourceTrials')
      .select(({ fn }) => ['sourceId', 'outcome', fn<number | null>('length', ['recording']).as('recorded')])
      .where('id', '=', id)
      .execute();
    if (parts.length === 0) throw gone();
    const sources = (await allSources(db)).flatMap((source) => {
      const part = parts.find(({ sourceId }) => sourceId === source.id);
      if (!part) return [];
      const outcome = part.outcome && fromJson(part.outcome);
      return {
        ...{ id: source.id, name: nameOf(source, t), enabled: source.enabledAt !== null },
        verdict: outcome?.verdict ?? null,
        problem: outcome?.problem ? t(outcome.problem.key, outcome.problem.values) : null,
        advice: outcome && adviceFor(source, outcome, t),
        notices: outcome?.notices ?? [],
        hasRules: hasRules(source),
        hasRecording: part.recorded !== null,
      };
    });
    return { sources };
  },

  'GET /collect/trials/{id}/recordings/{sourceId}': async ({ id, sourceId }, { db }) => {
    const part = await db
      .selectFrom('sourceTrials')
      .select('recording')
      .where((row) => row.and({ id, sourceId }))
      .executeTakeFirst();
    if (!part?.recording) throw gone();
    return download({ name: `${sourceId}.json`, type: 'application/json', content: part.recording });
  },
};
