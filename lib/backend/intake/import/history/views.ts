import { excerpt } from '@/lib/backend/formats/tables/cell-text';
import { sayStored, type Translate } from '@/lib/backend/platform/core/wording';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { ImportDetail, ImportSummary } from '@/lib/contract/imports';
import type { Wording } from '@/messages';
import { chosenFor } from '../columns/mapping';
import type { Refused } from '../entries';
import { isBlank } from '@/lib/backend/reading/record/record-values';
import type { Survey } from '../findings';
import { sayWarning, emptyTally, type WarningCount } from '../tally';
import type { NamedImport } from './records';

const REFUSALS_SHOWN = 20;

export const say = (t: Translate, { key, values }: Wording): string => t(key, values);

export function summaryOf(
  found: Pick<NamedImport, Exclude<keyof ImportSummary, keyof ReturnType<typeof emptyTally>> | 'tally'>,
): ImportSummary {
  return { ...found, ...(found.tally ? fromJson(found.tally) : emptyTally()) };
}

export async function detailOf(db: Db, found: NamedImport, t: Translate): Promise<ImportDetail> {
  const survey = found.survey && fromJson(found.survey);
  const { units, dateOrder, publishedAt } = survey?.choices ?? {};
  const refused = await db
    .selectFrom('importRefusals')
    .select('refusal')
    .where('importId', '=', found.id)
    .orderBy('position')
    .limit(REFUSALS_SHOWN)
    .execute();
  return {
    ...summaryOf(found),
    error: sayStored(t, found.error),
    scans: found.state === 'surveying' && found.scans ? fromJson(found.scans) : null,
    mayResume: found.state === 'failed' && found.fileId !== null && survey?.questions.length === 0,
    columns: (survey?.columns ?? []).map((column) => ({
      ...column,
      unit: chosenFor(units, column.name) ?? null,
    })),
    hasOnlyDocuments: survey?.hasOnlyDocuments ?? false,
    questions: survey?.questions ?? [],
    hasDoubtfulDates: survey?.hasDoubtfulDates ?? false,
    dateOrder: dateOrder ?? null,
    undated: survey?.undated ?? 0,
    publishedAt: publishedAt ?? null,
    incomplete: survey?.incomplete ?? false,
    remarks: remarksOf(survey, found.tally ? fromJson(found.tally).warnings : [], t),
    preview: (found.state === 'ready' ? (survey?.preview ?? []) : []).map((row) => ({
      ...row,
      refusal: row.refusal && say(t, row.refusal),
    })),
    refusals: refused.map(({ refusal }) => refusalOf(fromJson(refusal), survey, t)),
  };
}

export function remarksOf(survey: Survey | null, warnings: WarningCount[], t: Translate): string[] {
  const warned = warnings.map((warning) =>
    t('importing.atLine', { line: warning.line, text: sayWarning(warning, survey, t) }),
  );
  return [...(survey?.remarks ?? []).map((remark) => say(t, remark)), ...warned];
}

function refusalOf(
  { source, refusal }: Refused,
  survey: Survey | null,
  t: Translate,
): ImportDetail['refusals'][number] {
  const titles = (survey?.columns ?? [])
    .filter(({ field }) => field === 'title')
    .map(({ name }) => source.values[name]);
  const title = titles.find((each) => !isBlank(each));
  return {
    part: source.part ?? null,
    line: source.line,
    title: title ? excerpt(title) : null,
    reason: say(t, refusal),
  };
}
