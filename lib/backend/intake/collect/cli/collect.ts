import { Failure } from '@/lib/backend/platform/core/failure';
import type { Services } from '@/lib/backend/platform/services';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { fileOnDisk, readWhole } from '@/lib/backend/formats/uploads/file';
import { day } from '@/lib/contract/fields';
import { SOURCES_FILE_BYTES } from '@/lib/contract/source-drafts';
import { DAY, formatDay } from '@/lib/domain/time';
import { getRun, runView } from '../health/runs';
import { backlogOf } from '../health/views';
import type { DateRange } from '../run/range';
import { startRun } from '../run/start';
import { allSources } from '../sources/area';
import { nameOf } from '../sources/open';
import { importSources } from '../sources/transfer';
import type { Source } from '../tables';
import { collectInForeground } from './foreground';
import { checkWritable, writeNoticeFile } from './out-file';

/** The file repeats this much of earlier ones, so that a file which never got inside costs nothing. */
const OUT_OVERLAP = 7 * DAY;

export interface CollectOptions {
  out?: string;
  sources?: string;
  from?: string;
  to?: string;
  check?: boolean;
  record?: string;
}

export interface Terminal {
  t: Translate;
  print(line: string): void;
  /** A line that the next one replaces. Absent where the output is no terminal. */
  status?(line: string): void;
}

/** The named sources, whether they are switched on or not; with no name, those that are on. */
async function chosenSources({ db }: Services, names: string[], t: Translate): Promise<Source[]> {
  const sources = await allSources(db);
  const known = sources.map(({ id, name }) => name ?? id).join(', ');
  const enabled = sources.filter(({ enabledAt }) => enabledAt !== null);
  if (names.length === 0 && enabled.length === 0) {
    throw new Failure('badInput', { key: 'collect.cli.noneOn', values: { known } });
  }
  const named = names.map((name) => {
    const source = sources.find(
      (candidate) => [name, name.toLowerCase()].includes(candidate.id) || nameOf(candidate, t) === name,
    );
    if (!source) throw new Failure('badInput', { key: 'collect.cli.unknownSource', values: { name, known } });
    return source;
  });
  return names.length > 0 ? [...new Set(named)] : enabled;
}

/** A machine outside the intranet has no browser to set sources up in. This gives those that were on inside. */
async function sourcesFrom({ db, clock }: Services, path: string): Promise<string[]> {
  const bytes = await readWhole((await fileOnDisk(path)).open(), SOURCES_FILE_BYTES);
  return (await importSources(db, bytes, clock.now())).wereOn;
}

export async function sourcesAsked(
  services: Services,
  names: string[],
  options: CollectOptions,
  t: Translate,
): Promise<Source[]> {
  const fromFile = options.sources ? await sourcesFrom(services, options.sources) : [];
  return chosenSources(services, names.length > 0 ? names : fromFile, t);
}

function rangeOf({ from, to }: CollectOptions, today: string): DateRange | undefined {
  if (from === undefined && to === undefined) return undefined;
  const range = { from: from ?? '', to: to ?? today };
  const isValid = day.safeParse(range.from).success && day.safeParse(range.to).success && range.from <= range.to;
  if (!isValid) throw new Failure('badInput', { key: 'collect.cli.badRange' });
  return range;
}

/** Prints how a run ended, and tells whether it lacks nothing. */
async function report({ db }: Services, source: Source, runId: string, { t, print }: Terminal): Promise<boolean> {
  const { status, pages, listed, added, notes } = runView(source, await getRun(db, runId), t);
  const { waiting, failed, failures } = await backlogOf(db, source.id, t);
  print(t('collect.cli.result', { name: nameOf(source, t), status, pages, listed, added }));
  for (const { text } of notes) print(`  ${text}`);
  if (waiting + failed > 0) print(`  ${t('collect.cli.backlog', { waiting, failed })}`);
  for (const { title, file, error } of failures)
    print(`  ${t('collect.notes.inFeed', { feed: file ?? title, text: error })}`);
  return status === 'done' && waiting === 0;
}

/** One run of each source, in the foreground. It tells whether all went well. */
export async function collectOnce(
  services: Services,
  names: string[],
  options: CollectOptions,
  terminal: Terminal,
): Promise<boolean> {
  const { db, clock } = services;
  const { t, print, status } = terminal;
  const sources = await sourcesAsked(services, names, options, t);
  const ids = sources.map(({ id }) => id);
  const startedAt = clock.now();
  const range = rangeOf(options, formatDay(startedAt));
  if (options.out) await checkWritable(options.out);
  const runs = new Map<Source, string>();
  for (const source of sources) runs.set(source, await startRun(services, source, range));

  await collectInForeground(services, ids, async () => {
    if (!status) return;
    const [{ added }, { waiting }] = await Promise.all([
      db
        .selectFrom('sourceRuns')
        .select(({ fn }) => fn.sum<number>('added').as('added'))
        .where('id', 'in', [...runs.values()])
        .executeTakeFirstOrThrow(),
      db
        .selectFrom('sourceBacklog')
        .select(({ fn }) => fn.count<number>('dueAt').as('waiting'))
        .where('sourceId', 'in', ids)
        .executeTakeFirstOrThrow(),
    ]);
    status(t('collect.cli.progress', { added, waiting }));
  });
  status?.('');

  let whole = true;
  for (const [source, runId] of runs) whole = (await report(services, source, runId, terminal)) && whole;
  if (options.out) {
    const count = await writeNoticeFile(db, ids, startedAt - OUT_OVERLAP, options.out);
    print(t('collect.cli.written', { count, file: options.out }));
  }
  return whole;
}
