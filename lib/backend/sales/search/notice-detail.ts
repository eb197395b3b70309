import { attachmentsOf } from '@/lib/backend/records/attachments/list';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { correctionsOf } from '@/lib/backend/records/notices/corrected/queries';
import { renderBody } from '@/lib/backend/reading/extract/render';
import { lineFactsOf } from '@/lib/backend/records/product-lines/queries';
import { linksOf } from '@/lib/backend/records/projects/listing';
import { fromJson } from '@/lib/backend/platform/core/json';
import { presentFacts, storedFacts } from '@/lib/backend/records/notices/stored-facts';
import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { NoticeDetail } from '@/lib/contract/notices';
import { proofsOf } from '@/lib/domain/proofs';
import { findHits, searchWords } from '@/lib/domain/search-text';
import type { Instant } from '@/lib/domain/time';
import { headOf } from '@/lib/backend/records/notices/head';
import { loadCurrentVersions } from '@/lib/backend/records/notices/raw';

const selectNotice = compiledOnce((db, id: string) =>
  db.selectFrom('notices').innerJoin('readings', 'noticeId', 'id').selectAll().where('id', '=', id),
);

const selectLineCorrection = compiledOnce((db, id: string) =>
  db.selectFrom('lineCorrections').select('noticeId').where('noticeId', '=', id),
);

export async function noticeDetail(
  db: Db,
  id: string,
  keyword: string,
  now: Instant,
  t: Translate,
): Promise<NoticeDetail> {
  const [[notice], [version]] = await Promise.all([selectNotice(db, id), loadCurrentVersions(db, [id])]);
  if (!notice || !version) throw new Failure('notFound', { key: 'notice.notFound' });
  const hits = findHits(notice.text, searchWords(keyword)).map((span) => ({ span, className: 'hit' }));
  const links = await linksOf(db, [notice], now);
  const reading = { evidence: fromJson(notice.evidence), conflicts: fromJson(notice.conflicts) };
  const passages = proofsOf(reading).flatMap(({ where, span, anchor }) =>
    where === 'body' && span ? { span, anchor, className: 'proof' } : [],
  );
  return {
    ...headOf(notice, links(notice), now),
    ...presentFacts(notice),
    stated: storedFacts(notice.facts),
    ...reading,
    corrections: await correctionsOf(db, id),
    attachments: await attachmentsOf(db, id, t),
    ...(await lineFactsOf(db, [notice.sortKey]))(notice.sortKey),
    linesCorrected: (await selectLineCorrection(db, id)).length > 0,
    html: renderBody(version.record, [...hits, ...passages]),
  };
}
