import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openServices } from '@/lib/backend/main/open';
import { createUser } from '@/lib/backend/people/sign-in/users';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { parseRecord } from '@/lib/backend/reading/record/record';
import type { Job } from '@/lib/backend/platform/jobs/job';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { createBatch } from '@/lib/backend/records/notices/batches';
import { ingestNotices } from '@/lib/backend/records/notices/ingest';
import { toJson } from '@/lib/backend/platform/core/json';
import { sendAlerts } from '@/lib/backend/sales/subscriptions/alerts';
import { matchSubscriptions } from '@/lib/backend/sales/subscriptions/match';
import { hasShared, readJsonLines, realNoticeFiles } from '@/lib/backend/testing/real-data';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import { PROVINCES } from '@/lib/domain/regions';

const TODAY = '2026-05-10';
const COUNT = 1000;
const SUBSCRIPTIONS_A_USER = 5;
const WORDS = '专线 政务云 等保 信创 弱电 5G IDC 算力 视频监控 运维 网络 软件 平台 机房 数据中心 智慧 信息化'.split(
  ' ',
);

/** Three trade words and one from a title, so that most differ. Two in three are narrowed too. */
function filterOf(at: number, title: string): NoticeFilter {
  const anyWords = [...[1, 5, 7].map((step) => WORDS[Math.floor(at / step) % WORDS.length]), title.slice(5, 9)].join(
    ' ',
  );
  const region = PROVINCES.slice(at % 28, (at % 28) + 3).map(({ code }) => code);
  const narrowed: NoticeFilter[] = [{ scope: 'title' }, { region }, { type: [200], minAmount: at % 100 }];
  return { anyWords, excludeWords: '监理 装修 物业', synonyms: true, ...narrowed[at % 3] };
}

/** In seconds of processor time, which other work on the machine hardly changes. */
async function measure(label: string, work: () => Promise<unknown>): Promise<number> {
  const [before, startedAt] = [process.cpuUsage(), performance.now()];
  await work();
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  console.log(
    `${label}: ${seconds.toFixed(2)} s of processor time, ${((performance.now() - startedAt) / 1000).toFixed(2)} s in all`,
  );
  return seconds;
}

export async function run(): Promise<void> {
  if (!hasShared) return console.log('Skipped: the real notices are absent.');
  const all = realNoticeFiles().flatMap((file) => readJsonLines<NoticeRow>(file));
  const step = Math.floor(all.length / COUNT);
  const rows = all.filter((_, at) => at % step === 0).slice(0, COUNT);
  const folder = mkdtempSync(path.join(tmpdir(), 'workbench-bench-'));
  const bench = await openServices(parseSettings({ WORKBENCH_DATA: folder, WORKBENCH_NOW: TODAY }));
  const drain = (job: Job) => async (): Promise<void> => {
    while (await workOnce(bench, [job]));
  };
  try {
    let ownerId = '';
    for (const [at, { title }] of rows.entries()) {
      if (at % SUBSCRIPTIONS_A_USER === 0) {
        const user = { phone: String(13_900_000_000 + at), name: `${at}`, roleIds: ['sales'], passwordHash: '' };
        ownerId = await createUser(bench.db, user, 0);
      }
      const stored = { filter: toJson(filterOf(at, String(title))), channels: toJson(['bell']) };
      await bench.db
        .insertInto('subscriptions')
        .values({ ...stored, id: `${at}`, ownerId, name: `${at}`, mode: 'instant', enabled: 1, createdAt: 0 })
        .execute();
    }
    const fresh = rows.map((row) => ({ ...row, publishedAt: TODAY }));
    const batch = await createBatch(bench.db, { kind: 'import', name: 'bench', ownerId: null }, 0);
    const importing = await measure(`Importing ${COUNT} notices`, () => {
      const incoming = fresh.flatMap((row) => {
        const parsed = parseRecord(row);
        return 'record' in parsed ? { row, record: parsed.record } : [];
      });
      return ingestNotices(bench, batch, incoming);
    });
    const matching = await measure(`Matching ${COUNT} subscriptions`, drain(matchSubscriptions));
    await measure('Ringing their bells', drain(sendAlerts));
    console.log(`${(await bench.db.selectFrom('subscriptionHits').select('told').execute()).length} hits`);
    if (matching > importing) process.exitCode = 1;
  } finally {
    await bench.db.destroy();
    rmSync(folder, { recursive: true, force: true });
  }
}
