import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { ClosedToNewcomers, DaysLeft } from '@/components/ui/notice/tags';
import type { NoticeDetail } from '@/lib/contract/notices';
import { FACTS, type CorrectableFact } from '@/lib/domain/facts';
import { formatYuan, scaled } from '@/lib/domain/money';
import { factText } from './fact-text';

export const PARTIES: CorrectableFact[] = ['buyer', 'agency', 'winners'];

export function FactValue({ notice, fact }: { notice: NoticeDetail; fact: CorrectableFact }): ReactNode {
  const t = useTranslations();
  const value = notice[fact];
  if (fact === 'bond' && value === 0) return t('notice.noBond');
  if (FACTS[fact].kind === 'money' && typeof value === 'number') {
    return (
      <>
        <strong>{t('ui.yuan', scaled(value))}</strong>{' '}
        <small>{t('notice.exactYuan', { sum: formatYuan(value) })}</small>
      </>
    );
  }
  if (PARTIES.includes(fact)) {
    return [value ?? []]
      .flat()
      .map(String)
      .map((name) => (
        <div key={name}>
          <CompanyLink name={name} region={notice.region} />
        </div>
      ));
  }
  if (fact === 'bidDeadline' || fact === 'documentDeadline') {
    const days = fact === 'bidDeadline' ? notice.bidDaysLeft : notice.documentDaysLeft;
    return (
      <>
        <strong>{notice[fact]}</strong> {days !== null && <DaysLeft days={days} />}
        {fact === 'bidDeadline' && notice.closedToNewcomers && (
          <>
            {' '}
            <ClosedToNewcomers />
          </>
        )}
      </>
    );
  }
  return factText(t, fact, value);
}
