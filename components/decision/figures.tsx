import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DaysLeft } from '@/components/ui/notice/tags';
import type { DecisionCard } from '@/lib/contract/decision';
import { scaled } from '@/lib/domain/money';
import styles from './decision.pcss';
import { addressOf, type Place } from './parts';

/** How much and by when. Of a site visit and the last day for questions, only the next is shown. */
export function Figures({ card, here }: { card: DecisionCard } & Place): ReactNode {
  const t = useTranslations();
  const { budget, bond, evaluationMethod, scoreSplit, dates, links } = card;
  const wan = (fen: number): string => t('ui.yuan', scaled(fen));
  const bids = dates.find(({ name }) => name === 'bidDeadline');
  // Without the documents or the bond nobody can bid, so those dates stay in view once they have passed.
  const earlier = dates.filter(({ name }) => name === 'documentDeadline' || name === 'bondDeadline');
  const next = dates.find((date) => date !== bids && !earlier.includes(date) && date.daysLeft >= 0);
  const method = [
    evaluationMethod && t(`notice.methods.${evaluationMethod}`),
    scoreSplit && t('decision.split.price', { points: scoreSplit.price }),
  ].filter(Boolean);
  const figures = [
    { name: 'budget', text: budget !== null && wan(budget), link: links.budget },
    { name: 'bond', text: bond !== null && (bond === 0 ? t('notice.noBond') : wan(bond)), link: links.bond },
    ...dates.flatMap((date) => (date === next || earlier.includes(date) ? { ...date, text: date.time } : [])),
    { ...bids, name: 'bidDeadline', text: card.isSuspended ? t('decision.suspended') : bids?.time },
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
