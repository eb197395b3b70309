import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { FactList } from '@/components/ui/fact-list';
import { Link } from '@/components/ui/link';
import { Row } from '@/components/ui/row';
import type { ProjectLot } from '@/lib/contract/projects';
import { formatWan } from '@/lib/domain/money';
import styles from './project.pcss';

/** What statistics count for the project, and which notice each figure comes from. */
export function Lots({ lots }: { lots: ProjectLot[] }): ReactNode {
  const t = useTranslations('project.lots');
  const sumOf = ({ amount, absurdAmount, rate }: ProjectLot): string => {
    if (amount !== null) return t('sum', { sum: formatWan(amount) });
    return absurdAmount === null ? (rate ?? t('unknown')) : t('absurd', { sum: formatWan(absurdAmount) });
  };
  return (
    <div className={styles.lots}>
      <h3>{t('title')}</h3>
      {lots.map((lot, index) => {
        const label = /^\w{1,2}$/.test(lot.lot ?? '') ? t('numbered', { lot: lot.lot ?? '' }) : lot.lot;
        const value = (
          <Row>
            {lot.winner && <CompanyLink name={lot.winner} id={lot.winnerId} />}
            <strong>{sumOf(lot)}</strong>
            <Link className={styles.basis} href={`/bidsDetails/${lot.noticeId}`}>
              {t(`basis.${lot.basis}`)}
            </Link>
          </Row>
        );
        return label ? <FactList key={index} lines={[{ label, value, wide: true }]} /> : <div key={index}>{value}</div>;
      })}
    </div>
  );
}
