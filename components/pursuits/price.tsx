import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { NoticeLink } from '@/components/ui/notice/notice-link';
import type { Translate } from '@/components/ui/page/define-page';
import type { Pursuit, PursuitDetail } from '@/lib/contract/pursuits';
import { formatWan } from '@/lib/domain/money';
import { formatShare } from '@/lib/domain/prices';

export function ourPrice(t: Translate, { price, budget }: Pursuit): string | null {
  if (price === null) return null;
  const sum = formatWan(price);
  return budget
    ? t('pursuits.price.ofBudget', { sum, share: formatShare(price / budget) })
    : t('pursuits.wan', { sum });
}

/** The winner's price, and how ours stood against it. */
export function WinningPrice({
  award,
  price,
}: {
  award: NonNullable<PursuitDetail['award']>;
  price: number | null;
}): ReactNode {
  const t = useTranslations('pursuits');
  const { noticeId, winner, amount, lots } = award;
  const gap = price && amount && lots === 1 ? (price - amount) / amount : null;
  return (
    <>
      <NoticeLink id={noticeId}>
        {amount === null ? t('price.undisclosed') : t('wan', { sum: formatWan(amount) })}
      </NoticeLink>{' '}
      {lots === 1 ? winner && <CompanyLink name={winner} /> : t('price.lots', { count: lots })}
      {gap !== null && (
        <div>
          {gap === 0
            ? t('price.same')
            : t(gap > 0 ? 'price.higher' : 'price.lower', { gap: formatShare(Math.abs(gap)) })}
        </div>
      )}
    </>
  );
}
