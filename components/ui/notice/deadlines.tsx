import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { NoticeHead } from '@/lib/contract/notices';
import styles from './deadlines.pcss';
import { ClosedToNewcomers, DaysLeft, StateTag, URGENT_DAYS } from './tags';

type Dated = NoticeHead & Record<'bidDeadline' | 'documentDeadline', string | null>;

/** The last days to get the documents and to bid; and once both are over, what became of the project. */
export function Deadlines({ row }: { row: Dated }): ReactNode {
  const t = useTranslations('notice');
  const { bidDaysLeft, documentDaysLeft, projectState } = row;
  if (projectState === 'suspended') return <StateTag state={projectState} />;
  if (bidDaysLeft !== null && bidDaysLeft < 0) {
    const hasMovedOn = projectState && !['bidding', 'closed', 'planned'].includes(projectState);
    return hasMovedOn ? <StateTag state={projectState} /> : <DaysLeft days={bidDaysLeft} />;
  }
  const line = (what: string, time: string | null, days: number | null): ReactNode =>
    days !== null && (
      <span className={styles.deadline} title={time ?? undefined}>
        <span>{what}</span> {days >= 0 && time?.slice(5, 10)}{' '}
        <span data-urgent={(days >= 0 && days <= URGENT_DAYS) || undefined}>
          {days < 0 ? t('closed') : t('daysLeft', { days })}
        </span>
      </span>
    );
  return (
    <div className="stacked">
      {row.closedToNewcomers ? (
        <ClosedToNewcomers />
      ) : (
        line(t('toGetDocuments'), row.documentDeadline, documentDaysLeft)
      )}
      {line(t('toBid'), row.bidDeadline, bidDaysLeft)}
    </div>
  );
}

/** A suspended call has no dates, and says so in their place. */
export function hasDeadlines({ bidDaysLeft, documentDaysLeft, projectState }: NoticeHead): boolean {
  return (bidDaysLeft ?? documentDaysLeft) !== null || projectState === 'suspended';
}
