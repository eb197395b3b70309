import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openServices } from '@/lib/backend/main/open';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { parseRecord } from '@/lib/backend/reading/record/record';
import { linkDerivation } from '@/lib/backend/records/projects/derivation';
import { createBatch } from '@/lib/backend/records/notices/batches';
import { ingestNotices } from '@/lib/backend/records/notices/ingest';
import { derivations } from '@/lib/backend/main/registry/derivations';
import { generateSample } from '@/lib/backend/admin/sample/generate';
import { hasShared, readJsonLines, realNoticeFiles } from '@/lib/backend/testing/real-data';

/** Notices a second of processor time, the store's threads included, which a busy machine disturbs least. */
async function importRate(rows: NoticeRow[]): Promise<number> {
  const folder = mkdtempSync(path.join(tmpdir(), 'workbench-bench-'));
  const services = await openServices(parseSettings({ WORKBENCH_DATA: folder, LOG_LEVEL: 'error' }));
  const batch = await createBatch(services.db, { kind: 'import', name: 'bench', ownerId: null }, services.clock.now());
  const before = process.cpuUsage();
  const notices = rows.flatMap((row) => {
    const parsed = parseRecord(row);
    return 'record' in parsed ? { row, record: parsed.record } : [];
  });
  await ingestNotices(services, batch, notices);
  const { user, system } = process.cpuUsage(before);
  await services.db.destroy();
  rmSync(folder, { recursive: true });
  return Math.round(rows.length / ((user + system) / 1e6));
}

async function withoutLinking<Result>(work: () => Promise<Result>): Promise<Result> {
  const place = derivations.indexOf(linkDerivation);
  derivations.splice(place, 1);
  return work().finally(() => derivations.splice(place, 0, linkDerivation));
}

export async function run(): Promise<void> {
  const sample = generateSample(Date.UTC(2026, 4, 10)).map(({ row }) => row);
  const real = hasShared ? realNoticeFiles().flatMap((file) => readJsonLines(file)) : [];
  const oneName = Array.from({ length: 3000 }, (_, id) => ({
    id,
    title: '青岚市教育局办公用品采购成交公告',
    publishedAt: '2026-05-01',
  }));
  const sets = { sample, real, 'all of one name': oneName };
  await importRate(sample.slice(0, 500));
  const results = [];
  for (const [notices, rows] of Object.entries(sets).filter(([, some]) => some.length > 0)) {
    const without = await withoutLinking(() => importRate(rows));
    results.push({
      notices,
      count: rows.length,
      'a second, unlinked': without,
      'a second, linked': await importRate(rows),
    });
  }
  console.table(results);
}
