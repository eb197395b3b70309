import { load } from 'cheerio';
import { occasionOf } from '@/lib/backend/platform/services';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { describeWithShared, readJsonLines, realNoticeFiles } from '@/lib/backend/testing/shared';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench } from '@/lib/backend/testing/workbench';
import { findNotices } from './filters';

/** `SOAK=1` takes every notice. */
const STRIDE = process.env.SOAK ? 1 : 30;

type Row = NoticeRow & { html?: string; projectNo?: string; items?: { name: string; need?: string }[] };

/** Written apart from the product's own reading and normalising. */
function passagesOf({ title, buyer, winners, projectNo, text, html, items = [] }: Row): string[] {
  const body = html && load(html)('script, style').remove().end().text();
  return [title, buyer, winners, projectNo, text, body, items.flatMap(({ name, need }) => [name, need])]
    .flat()
    .map((passage) =>
      String(passage ?? '')
        .normalize('NFKC')
        .toLowerCase(),
    )
    .map((passage) => passage.replace(/(?<=\p{sc=Han})\s+(?=\p{sc=Han})/gu, ''));
}

describeWithShared('real notices', () => {
  let rows: Row[];
  beforeAll(() => {
    rows = realNoticeFiles()
      .flatMap((file) => readJsonLines<Row>(file))
      .filter((_, at) => at % STRIDE === 0);
  });

  describeOnBothDatabases('search', (dialect) => {
    test('finds exactly what a plain scan finds', async () => {
      const bench = await openTestWorkbench(dialect);
      try {
        const { ids } = await bench.store(rows);
        const passages = new Map(ids.map((id, at) => [id, passagesOf(rows[at]!)]));
        const stored = await bench.db.selectFrom('notices').select(['id', 'originalId']).execute();
        const originals = new Map(stored.map(({ id, originalId }) => [id, originalId ?? id]));
        const number = rows.find(({ projectNo }) => /^[\w-]{12,}$/.test(projectNo ?? ''))!.projectNo!;
        for (const keyword of ['等保', '专线', '政务云', '5g', '云', '运维服务', number]) {
          const holdsIt = (passage: string) => passage.includes(keyword.toLowerCase());
          const scanned = [...passages].filter(([, texts]) => texts.some(holdsIt)).map(([id]) => id);
          const { query } = await findNotices({ db: bench.db, userId: '', ...occasionOf(bench) }, { keyword });
          const found = await query.select('notices.id').execute();
          const folded = new Set(scanned.map((id) => originals.get(id)));
          expect([keyword, found.map(({ id }) => originals.get(id)).sort()]).toEqual([keyword, [...folded].sort()]);
          if (['云', number].includes(keyword)) expect(found.length).toBeGreaterThan(0);
        }
      } finally {
        await bench.close();
      }
    }, 900_000);
  });
});
