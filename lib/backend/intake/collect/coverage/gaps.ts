import type { Selectable } from 'kysely';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { SheetColumn, SheetSpec } from '@/lib/backend/formats/sheet-writer';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { CoverageGap } from '@/lib/contract/coverage';
import { regionName } from '@/lib/domain/regions';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Check } from './tables';

const ROWS_AT_ONCE = 200;

export const gapView = (gap: Selectable<Schema['coverageGaps']>): CoverageGap => ({
  ...gap,
  regionName: gap.region && regionName(gap.region),
});

type GapRow = CoverageGap & { cells: (string | null)[] };

async function* allGaps(db: Db, checkId: string): AsyncGenerator<GapRow> {
  const gaps = db.selectFrom('coverageGaps').selectAll().where('checkId', '=', checkId).orderBy('id');
  for (let after: number | undefined = 0; after !== undefined;) {
    const some: Selectable<Schema['coverageGaps']>[] = await gaps.where('id', '>', after).limit(ROWS_AT_ONCE).execute();
    for (const gap of some)
      for (const cells of gap.otherCells ? fromJson(gap.otherCells) : [[]]) yield { ...gapView(gap), cells };
    after = some.at(-1)?.id;
  }
}

/** It keeps the file's other columns under their own headers, so that importing it brings all that the file knew. */
export function gapSheet(db: Db, { id, otherHeaders }: Check, t: Translate): SheetSpec<GapRow> {
  const others = (otherHeaders ? fromJson(otherHeaders) : []).map((header, at): SheetColumn<GapRow> => ({
    header,
    width: 20,
    value: ({ cells }) => cells[at] ?? null,
  }));
  return {
    name: t('coverage.check.gaps'),
    rows: allGaps(db, id),
    columns: [
      { header: t('notice.fields.title'), width: 70, value: ({ title }) => title },
      { header: t('notice.fields.publishedAt'), kind: 'time', width: 18, value: ({ publishedAt }) => publishedAt },
      { header: t('notice.fields.region'), width: 14, value: ({ regionName }) => regionName },
      { header: t('notice.fields.buyer'), width: 30, value: ({ buyer }) => buyer },
      { header: t('notice.fields.source'), width: 24, value: ({ site }) => site },
      { header: t('coverage.check.link'), width: 40, value: ({ url }) => url, link: ({ url }) => url },
      ...others,
    ],
  };
}
