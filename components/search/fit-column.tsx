import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import { Tag } from '@/components/ui/tag';
import type { NoticeListRow } from '@/lib/contract/notices';

const GOOD_FIT = 65;

const reasonsOf = ({ fit }: NoticeListRow): string => fit.reasons.map(({ text }) => text).join(' · ');

/** The score, and under the title its reasons. */
export function fitColumns(t: Translate): Column<NoticeListRow>[] {
  return [
    {
      key: 'reasons',
      header: t('fit.reasonsColumn'),
      card: 'under',
      cell: (row) => reasonsOf(row) && <small title={reasonsOf(row)}>{reasonsOf(row)}</small>,
    },
    {
      ...{ key: 'fit', header: t('fit.column'), width: 76, sort: 'desc', card: 'none' },
      cell({ fit: { score, reasons } }) {
        const tone = reasons.some(({ against }) => against) ? 'orange' : score >= GOOD_FIT ? 'green' : 'grey';
        return <Tag tone={tone}>{score}</Tag>;
      },
    },
  ];
}
