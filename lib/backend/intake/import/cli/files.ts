import { InvalidArgumentError, Option, type Command } from 'commander';
import { wordingOf } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { DATE_ORDERS, IMPORT_FIELDS, type DateOrder, type ImportField, type SumUnit } from '@/lib/domain/import-fields';
import type { ScanProgress } from '@/lib/domain/recognised';
import { fileOnDisk, type ImportFile } from '@/lib/backend/formats/uploads/file';
import { timeOf } from '@/lib/backend/reading/record/record-values';
import type { Survey } from '../findings';
import type { Choices } from '../columns/mapping';
import { surveyFile, type SurveyOptions } from '../survey';
import { FileReport } from './report';

export interface FileOptions {
  unit?: Pick<Choices, 'unit' | 'units'>;
  dateOrder?: DateOrder;
  published?: string;
  map?: Record<string, ImportField>;
}

const UNIT_NAMES = new Map<string, SumUnit>([
  ['元', 'yuan'],
  ['yuan', 'yuan'],
  ['万元', 'wan'],
  ['万', 'wan'],
  ['wan', 'wan'],
]);

/** The arguments that `import` and `extract` share. */
export function takingFiles(command: Command, t: Translate): Command {
  const parseUnit = (text: string, earlier: FileOptions['unit']): FileOptions['unit'] => {
    const [, header, name = text] = /^(.+)=([^=]+)$/.exec(text) ?? [];
    const unit = UNIT_NAMES.get(name.toLowerCase());
    if (!unit) throw new InvalidArgumentError(t('importing.cli.unit'));
    return header ? { ...earlier, units: { ...earlier?.units, [header]: unit } } : { ...earlier, unit };
  };
  const parseMap = (pair: string, earlier: FileOptions['map']): FileOptions['map'] => {
    const [, header, name] = /^(.+)=(\w+)$/.exec(pair) ?? [];
    const field = IMPORT_FIELDS.find((each) => each === name);
    if (!header || !field) throw new InvalidArgumentError(t('importing.cli.map', { fields: IMPORT_FIELDS.join(', ') }));
    return { ...earlier, [header]: field };
  };
  const parseDay = (text: string): string => {
    const time = timeOf(text);
    if (!time) throw new InvalidArgumentError(t('input.day'));
    return time;
  };
  return command
    .argument('<file...>', t('importing.cli.files'))
    .option('--unit <[header=]unit>', t('importing.cli.unit'), parseUnit)
    .addOption(new Option('--date-order <order>', t('importing.cli.dateOrder')).choices(DATE_ORDERS))
    .option('--published <day>', t('importing.cli.published'), parseDay)
    .option('--map <header=field>', t('importing.cli.map', { fields: IMPORT_FIELDS.join(', ') }), parseMap);
}

/** Surveys each file, and works on those that leave no question open. A bad file does not stop the next. */
export async function forEachFile(
  paths: string[],
  { unit, dateOrder, published, map }: FileOptions,
  t: Translate,
  { mayBeUndated, ...options }: SurveyOptions & Pick<Choices, 'mayBeUndated'>,
  work: (file: ImportFile, survey: Survey, report: FileReport) => Promise<void>,
): Promise<void> {
  for (const path of paths) {
    const report = new FileReport(path, t);
    try {
      const onProgress = (progress: ScanProgress): void =>
        report.note({ key: 'documents.recognising', values: { ...progress } });
      const file = { ...(await fileOnDisk(path)), scanWatch: { onProgress } };
      const survey = await surveyFile(
        file,
        { ...unit, dateOrder, publishedAt: published, fields: map, mayBeUndated },
        options,
      );
      const headers = survey.columns.map(({ name }) => name);
      for (const column of Object.keys({ ...unit?.units, ...map }).filter((name) => !headers.includes(name)))
        report.note({ key: 'importing.cli.noSuchColumn', values: { column } });
      for (const question of survey.questions) report.ask(question, headers);
      if (survey.questions.length > 0) continue;
      await work(file, survey, report).finally(() => report.stopBar());
      for (const remark of survey.remarks) report.note(remark);
      if (survey.incomplete) process.exitCode = 1;
    } catch (error) {
      report.fail(wordingOf(error));
    }
  }
}
