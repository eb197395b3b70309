import { once } from 'node:events';
import path from 'node:path';
import type { AddCommand } from '@/lib/backend/platform/cli/command';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { readNotice } from '@/lib/backend/reading/extract/read';
import { summarize } from '@/lib/backend/reading/extract/summary';
import { isRefused, readEntries } from '../entries';
import type { ImportFile } from '@/lib/backend/formats/uploads/file';
import type { Survey } from '../findings';
import { countEntry, emptyTally } from '../tally';
import { forEachFile, takingFiles, type FileOptions } from './files';
import type { FileReport } from './report';

export const addExtractCommand: AddCommand = (program, { t }) => {
  takingFiles(program.command('extract').description(t('importing.cli.extract')), t).action(
    (paths: string[], options: FileOptions) =>
      forEachFile(paths, options, t, { mayBeUndated: true }, (...each) => extract(...each, t)),
  );
};

async function extract(file: ImportFile, survey: Survey, report: FileReport, t: Translate): Promise<void> {
  const tally = emptyTally();
  let rows = 0;
  if (!process.stdout.isTTY) report.startBar(survey.rows);
  for await (const entry of readEntries(file, survey.choices)) {
    countEntry(tally, entry);
    report.progress(++rows);
    if (isRefused(entry)) {
      report.refuse(entry);
      continue;
    }
    const reading = readNotice(entry.record);
    if (reading.fault) console.error(t('reread.fault', { title: entry.record.title, fault: reading.fault }));
    const key = entry.record.key ?? (entry.isDocument ? path.basename(file.name) : null);
    if (!process.stdout.write(`${JSON.stringify(summarize({ ...entry.record, key }, reading))}\n`))
      await once(process.stdout, 'drain');
  }
  report.warn(tally.warnings, survey);
}
