import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { scaled, type Fen } from '@/lib/domain/money';
import kit from './kit.pcss';

/** A sum with its unit: 万, or 亿 from 1 亿 up. */
export function Amount({ fen }: { fen: Fen }): ReactNode {
  return <span className={kit.amount}>{useTranslations('ui')('amount', scaled(fen))}</span>;
}
