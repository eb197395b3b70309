import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Shares } from '@/lib/contract/decision';
import { formatShare } from '@/lib/domain/prices';

/** What awards came to, as shares of their budgets. With too few it says nothing. */
export function SharesLine({ shares: { count, median, low, high } }: { shares: Shares }): ReactNode {
  const t = useTranslations('decision.prices');
  if (median === null) return null;
  const range = low !== null && high !== null ? t('range', { low: formatShare(low), high: formatShare(high) }) : '';
  return t('median', { median: formatShare(median) }) + range + t('count', { count });
}
