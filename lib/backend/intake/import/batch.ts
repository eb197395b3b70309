import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import type { Output } from '@/lib/contract';
import type { ImportAnswers } from '@/lib/contract/imports';
import { fileInMemory } from '@/lib/backend/formats/uploads/file';
import { createImport } from './history/records';
import { runImportHere } from './history/run';
import { remarksOf, say } from './history/views';
import { surveyFile } from './survey';

type BatchResult = Output<'POST /workbenches/import/batch'>;

/** A batch is read as a file of JSON Lines, so that it follows the same rules and can be undone in the same way. */
export async function importBatch(
  { name, notices, ...choices }: ImportAnswers & { name?: string; notices: unknown[] },
  context: ActorContext,
): Promise<BatchResult> {
  const { db, actor, now, t } = context;
  const file = {
    ...fileInMemory('batch', notices.map((notice) => JSON.stringify(notice)).join('\n')),
    isJsonLines: true,
  };
  const survey = await surveyFile(file, choices, { now });
  for (const question of survey.questions) {
    if (question.about === 'column') continue;
    const { about, column, example } = question;
    throw new Failure('badInput', { key: `importing.batch.${about}`, values: { column, value: example.value } }, about);
  }
  const fields = {
    name: name ?? t('imports.ways.batch'),
    way: 'batch' as const,
    ownerId: actor.userId,
    choices,
    survey,
  };
  const id = await db.transaction().execute((tx) => createImport(tx, fields, now));
  const refusals: BatchResult['refusals'] = [];
  const { warnings, ...counts } = await runImportHere(context, {
    id,
    file,
    choices: survey.choices,
    onProgress(_tally, refused) {
      for (const { source, refusal } of refused) refusals.push({ index: source.line - 1, reason: say(t, refusal) });
    },
  });
  return { id, ...counts, refusals, remarks: remarksOf(survey, warnings, t) };
}
