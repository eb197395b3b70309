import { fileInMemory } from '@/lib/backend/formats/uploads/file';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import type { Choices } from '../columns/mapping';
import { isRefused, readEntries } from '../entries';
import { surveyFile } from '../survey';

export async function read(name: string, content: Buffer | string, choices: Choices = {}) {
  const file = fileInMemory(name, content);
  const survey = await surveyFile(file, choices);
  const [records, refused] = [[], []] as [object[], string[]];
  for await (const entry of readEntries(file, survey.choices)) {
    if (isRefused(entry)) refused.push(`${entry.source.line} ${entry.refusal.key}`);
    else records.push(entry.record);
  }
  const remarks = survey.remarks.map(({ key, values }) => translatorFor('en')(key, values));
  return { records, refused, questions: survey.questions, incomplete: survey.incomplete, remarks };
}
