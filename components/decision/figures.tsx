import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DaysLeft } from '@/components/ui/notice/tags';
import type { DecisionCard } from '@/lib/contract/decision';
import { formatWan } from '@/lib/domain/money';
import styles from './decision.module.css';
import { addressOf, type Place } from './parts';

/** How much and by when. Beside the bid deadline stands the earlier date that would be missed first. */
export function Figures({ card, here }: { card: DecisionCard } & Place): ReactNode {
  const t = useTranslations();
  const { budget, bond, evaluationMethod, scoreSplit, dates, links } = card;
  const wan = (fen: number): string => t('notice.wan', { sum: formatWan(fen) });
  const bids = dates.find(({ name }) => name === 'bidDeadline');
  const earlier = dates.filter((date) => date !== bids);
  // Without the documents nobody can bid, so their deadline stays in view once it has passed.
  const first = earlier.find(({ name, daysLeft }) => name === 'documentDeadline' || daysLeft >= 0);
  const next = first && first.daysLeft < 0 ? earlier.find(({ daysLeft }) => daysLeft >= 0) : undefined;
  const method = [
    evaluationMethod && t(`notice.methods.${evaluationMethod}`),
    scoreSplit && t('decision.split.price', { points: scoreSplit.price }),
  ].filter(Boolean);
  const figures = [
    { name: 'budget', text: budget !== null && wan(budget), link: links.budget },
    { name: 'bond', text: bond !== null && (bond === 0 ? t('notice.noBond') : wan(bond)), link: links.bond },
    ...[first, next].flatMap((date) => (date ? { ...date, text: date.time } : [])),
    { ...bids, name: 'bidDeadline', text: bids?.time },
    { name: 'evaluationMethod', text: method.join(' · '), link: links.evaluationMethod },
  ] as const;
  return (
    <dl className={styles.figures}>
      {figures.map(({ name, text, link, ...date }) => (
        <div key={name}>
          <dt>
            {t(`notice.fields.${name}`)}{' '}
            {'daysLeft' in date && date.daysLeft !== undefined && <DaysLeft days={date.daysLeft} />}
          </dt>
          <dd>
            {!text && <span className={styles.muted}>{t('decision.notFound')}</span>}
            {text && (link ? <a href={addressOf(link, here)}>{text}</a> : text)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
