import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Totals } from '@/lib/contract/ledger-query';
import { tenderDetailAddress } from '@/lib/domain/company-addresses';
import { scaled } from '@/lib/domain/money';
import { Link } from '../link';

interface TotalsLineProps {
  totals: Totals;
  /** With it, each figure leads to its list. */
  filter?: object;
  lead?: string;
}

/** What a total rests on: its period, its rows, and those of them that add nothing to the amount. */
export function TotalsLine({ totals, filter, lead }: TotalsLineProps): ReactNode {
  const t = useTranslations('statistics.totals');
  const ui = useTranslations('ui');
  const { lots, amount, unknown, absurd, firstDay, lastDay } = totals;
  if (!firstDay || !lastDay) return null;
  const figure = (text: string, amounts?: string): ReactNode =>
    filter ? <Link href={tenderDetailAddress(filter, amounts ? { amounts } : {})}>{text}</Link> : <span>{text}</span>;
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: '2px 16px', color: 'text.secondary' }}>
      {lead && <span>{lead}</span>}
      <span>{firstDay === lastDay ? firstDay : t('span', { firstDay, lastDay })}</span>
      {figure(amount === null ? t('lots', { lots }) : t('lotsAndAmount', { lots, amount: ui('yuan', scaled(amount)) }))}
      {unknown > 0 ? (
        figure(t('unknown', { unknown, share: ((100 * unknown) / lots).toFixed(1) }), 'unknown')
      ) : (
        <span>{t('noneUnknown')}</span>
      )}
      {absurd > 0 && figure(t('absurd', { absurd }), 'absurd')}
    </Box>
  );
}
