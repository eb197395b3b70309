import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Query } from '@/lib/web/addresses';
import { marketNameOf, MARKETS, type MarketName } from '@/lib/web/market';
import { listAddress } from '@/lib/web/paging';
import { Chips } from './chips';

interface MarketChipsProps {
  path: string;
  query: Query;
  offered?: MarketName[];
}

/** Shows that a page keeps to ICT, with 全网标讯 one click away. */
export function MarketChips({ path, query, offered = ['ict', 'all'] }: MarketChipsProps): ReactNode {
  const t = useTranslations('market');
  const chips = offered.map((name) => ({
    label: t(name),
    href: listAddress(path, query, MARKETS[name]),
    current: name === marketNameOf(query),
  }));
  return <Chips label={t('label')} chips={chips} />;
}
