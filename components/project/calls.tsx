import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { StateTag } from '@/components/ui/notice/tags';
import { SmallTable } from '@/components/ui/small-table';
import type { ProjectView } from '@/lib/contract/projects';

/** Where each lot of a divided call stands. */
export function Calls({ project: { calls, timeline } }: { project: ProjectView }): ReactNode {
  const t = useTranslations();
  const nameOf = ({ lot, noticeId }: ProjectView['calls'][number]): string =>
    lot
      ? t('project.lots.numbered', { lot })
      : (timeline.find(({ id }) => id === noticeId)?.title ?? t('project.calls.whole'));
  return (
    <SmallTable
      label={t('project.calls.title')}
      rows={calls}
      columns={[
        {
          ...{ key: 'lot', header: t('notice.columns.lot'), card: 'bare' },
          cell: (call) => <Link href={`/bidsDetails/${call.noticeId}`}>{nameOf(call)}</Link>,
        },
        {
          ...{ key: 'state', header: t('project.calls.state'), card: 'bare' },
          cell: ({ state }) => state && <StateTag state={state} />,
        },
        { key: 'documents', header: t('notice.fields.documentDeadline'), cell: (call) => call.documentDeadline },
        { key: 'bids', header: t('notice.fields.bidDeadline'), cell: (call) => call.bidDeadline },
      ]}
    />
  );
}
