import path from 'node:path';
import type { AddCommand } from '@/lib/backend/platform/cli/command';
import type { Services } from '@/lib/backend/platform/services';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { ImportFile } from '@/lib/backend/formats/uploads/file';
import { createImport, surveyOptions } from '../history/records';
import { runImportHere } from '../history/run';
import type { Survey } from '../findings';
import { rowsIn } from '../tally';
import { forEachFile, takingFiles, type FileOptions } from './files';
import type { FileReport } from './report';

export const addImportCommand: AddCommand = (program, { t, withServices }) => {
  takingFiles(program.command('import').description(t('importing.cli.import')), t).action(
    (paths: string[], options: FileOptions) =>
      withServices((services) =>
        forEachFile(paths, options, t, surveyOptions(services.db, services.clock.now()), (...surveyed) =>
          store(services, t, ...surveyed),
        ),
      ),
  );
};

async function store(
  services: Services,
  t: Translate,
  file: ImportFile,
  survey: Survey,
  report: FileReport,
): Promise<void> {
  const { choices } = survey;
  const fields = { name: path.basename(file.name), way: 'command' as const, ownerId: null, choices, survey };
  const id = await services.db.transaction().execute((tx) => createImport(tx, fields, services.clock.now()));
  report.startBar(survey.rows);
  const { warnings, ...counts } = await runImportHere(services, {
    id,
    file,
    choices,
    onProgress(tally, refused) {
      for (const entry of refused) report.refuse(entry);
      report.progress(rowsIn(tally));
    },
  });
  report.stopBar();
  console.log(`${report.path}: ${t('importing.cli.counts', counts)}`);
  report.warn(warnings, survey);
}
