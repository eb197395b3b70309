import type { Selectable } from 'kysely';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { SheetSpec } from '@/lib/backend/formats/sheet-writer';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { CoverageGap } from '@/lib/contract/coverage';
import { regionName } from '@/lib/domain/regions';

const ROWS_AT_ONCE = 1000;

export const gapView = (gap: Selectable<Schema['coverageGaps']>): CoverageGap => ({
  ...gap,
  regionName: gap.region && regionName(gap.region),
});

async function* allGaps(db: Db, checkId: string): AsyncGenerator<CoverageGap> {
  const gaps = db.selectFrom('coverageGaps').selectAll().where('checkId', '=', checkId).orderBy('id');
  for (let after: number | undefined = 0; after !== undefined;) {
    const some: CoverageGap[] = (await gaps.where('id', '>', after).limit(ROWS_AT_ONCE).execute()).map(gapView);
    yield* some;
    after = some.at(-1)?.id;
  }
}

export function gapSheet(db: Db, checkId: string, t: Translate): SheetSpec<CoverageGap> {
  return {
    name: t('coverage.check.gaps'),
    rows: allGaps(db, checkId),
    columns: [
      { header: t('notice.fields.title'), width: 70, value: ({ title }) => title },
      { header: t('notice.fields.publishedAt'), kind: 'time', width: 18, value: ({ publishedAt }) => publishedAt },
      { header: t('notice.fields.region'), width: 14, value: ({ regionName }) => regionName },
      { header: t('notice.fields.buyer'), width: 30, value: ({ buyer }) => buyer },
      { header: t('notice.fields.source'), width: 24, value: ({ site }) => site },
      { header: t('coverage.check.link'), width: 40, value: ({ url }) => url, link: ({ url }) => url },
    ],
  };
}
