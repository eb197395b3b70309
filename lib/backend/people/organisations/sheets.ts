import type { Translate } from '@/lib/backend/platform/core/wording';
import { sheetDownload } from '@/lib/backend/formats/sheet-writer';
import type { OrganisationRow, PositionRow } from '@/lib/contract/organisations';

export function departmentSheet(t: Translate, rows: OrganisationRow[]): Response {
  return sheetDownload({
    name: t('organisations.list'),
    rows,
    columns: [
      { header: t('organisations.name'), width: 24, value: ({ name }) => name },
      { header: t('organisations.path'), width: 48, value: ({ path }) => path },
      { header: t('people.staff'), kind: 'number', value: ({ staff }) => staff },
      { header: t('people.sort'), kind: 'number', value: ({ sort }) => sort },
    ],
  });
}

export function positionSheet(t: Translate, rows: PositionRow[]): Response {
  return sheetDownload({
    name: t('positions.list'),
    rows,
    columns: [
      { header: t('positions.name'), width: 24, value: ({ name }) => name },
      { header: t('positions.code'), value: ({ code }) => code },
      { header: t('people.remark'), width: 40, value: ({ remark }) => remark },
      { header: t('people.staff'), kind: 'number', value: ({ staff }) => staff },
    ],
  });
}
