import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Failure, reasonOf } from '@/lib/backend/platform/core/failure';
import type { Services } from '@/lib/backend/platform/services';
import { formatWan } from '@/lib/domain/money';
import { nameOf } from '../sources/open';
import { adviceFor, trySource } from '../trials/try-source';
import { sourcesAsked, type CollectOptions, type Terminal } from './collect';

async function save(file: string, recording: string): Promise<void> {
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, recording);
  } catch (error) {
    throw new Failure('badInput', { key: 'collect.cli.cannotWrite', values: { file, reason: reasonOf(error) } });
  }
}

/** Tries each source once and stores no notice. It tells whether all work. */
export async function checkSources(
  services: Services,
  names: string[],
  options: CollectOptions,
  { t, print }: Terminal,
): Promise<boolean> {
  if (options.out ?? options.from ?? options.to) throw new Failure('badInput', { key: 'collect.cli.checkAlone' });
  const sources = await sourcesAsked(services, names, options, t);
  const trials = await Promise.all(sources.map(async (source) => ({ source, ...(await trySource(services, source)) })));
  for (const { source, outcome, recording } of trials) {
    const { verdict, problem, notices } = outcome;
    print(t('collect.notes.inFeed', { feed: nameOf(source, t), text: t(`sources.trial.verdicts.${verdict}`) }));
    for (const { publishedAt, title, buyer, budget } of notices) {
      const sum = budget !== null && t('collect.cli.budget', { wan: formatWan(budget) });
      print(`  ${[publishedAt, title, buyer, sum].filter(Boolean).join(' · ')}`);
    }
    for (const line of [problem && t(problem.key, problem.values), adviceFor(source, outcome, t)])
      if (line) print(`  ${line}`);
    if (!recording || !options.record) continue;
    const file = path.join(options.record, `${source.id}.json`);
    await save(file, recording);
    print(`  ${t('collect.cli.recorded', { file })}`);
  }
  return trials.every(({ outcome }) => outcome.verdict === 'works');
}
