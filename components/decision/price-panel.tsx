import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { Field } from '@/components/ui/form/field';
import { SharesLine } from '@/components/ui/ledger/shares-line';
import { Note } from '@/components/ui/note';
import { NoticeLink } from '@/components/ui/notice/notice-link';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import type { LikeAward, PriceAdvice } from '@/lib/contract/decision';
import { formatWan, fromWan, inWan, type Fen } from '@/lib/domain/money';
import { formatShare, pricePoints } from '@/lib/domain/prices';
import { BASE_PATH } from '@/lib/domain/wire';
import { single, type Query } from '@/lib/web/addresses';
import styles from './decision.pcss';
import { Fold } from './parts';

/** An estimate is not good to the yuan. */
const roughly = (fen: number): Fen => Number(fen.toPrecision(3));

/** The shares as sums of this budget, in 万元. No bid may pass the budget, whatever others came to. */
export function estimateOf({
  budget,
  median,
  low,
  high,
}: PriceAdvice): Record<'median' | 'low' | 'high', string> | null {
  if (!budget || median === null || low === null || high === null) return null;
  const sum = (share: number): string => formatWan(Math.min(budget, roughly(budget * share)));
  return { median: sum(median), low: sum(low), high: sum(high) };
}

interface PricePanelProps {
  price: PriceAdvice;
  /** The page's own address, which keeps the prices that are tried. */
  path: string;
  query: Query;
  /** Our price, where one has been named. */
  ours?: Fen | null;
}

export function PricePanel(props: PricePanelProps): ReactNode {
  const t = useTranslations('decision.prices');
  const { price } = props;
  const { awards, count, close, low, pricePoints: points } = price;
  if (awards.length === 0 && points === null) return null;
  const estimate = estimateOf(price);
  return (
    <Panel id="price" title={t('title')}>
      <div className={styles.card}>
        {awards.length > 0 && (
          <p>
            <SharesLine shares={price} /> {estimate && <strong>{t('forBudget', estimate)}</strong>}{' '}
            {low === null && t('tooFew')}
          </p>
        )}
        {close < count && <p className={styles.muted}>{t('widened', { close })}</p>}
        {points !== null && <Points {...props} points={points} />}
        {awards.length > 0 && (
          <Fold summary={t('awards')}>
            <Awards awards={awards} />
          </Fold>
        )}
      </div>
    </Panel>
  );
}

function Points({
  price: { budget, median, low },
  points,
  path,
  query,
  ours: named,
}: PricePanelProps & { points: number }): ReactNode {
  const t = useTranslations('decision.prices');
  const typed = (name: string): Fen | null => {
    const fen = fromWan(Number(single(query[name])));
    return fen > 0 && Number.isFinite(fen) ? fen : null;
  };
  const likely = (share: number | null): Fen | null =>
    budget && share ? Math.min(budget, roughly(budget * share)) : null;
  const ours = typed('price') ?? named ?? likely(median) ?? budget;
  const lowest = typed('lowest') ?? likely(low);
  const bad = ['price', 'lowest'].filter((name) => single(query[name]) && !typed(name));
  return (
    <>
      <p className={styles.muted}>{t('formula', { points })}</p>
      <form action={`${BASE_PATH}${path}#price`} className={`${styles.trial} no-print`}>
        {(['price', 'lowest'] as const).map((name) => (
          <Field
            key={name}
            field={{
              name,
              kind: 'number',
              label: t(name === 'price' ? 'ours' : 'lowest'),
              value: single(query[name]) ?? inWan(name === 'price' ? ours : lowest),
            }}
            problem={bad.includes(name) ? t('badPrice') : undefined}
          />
        ))}
        <Button type="submit" variant="outlined">
          {t('try')}
        </Button>
      </form>
      {ours && lowest && bad.length === 0 && (
        <p>
          {t('earns', {
            ours: formatWan(ours),
            lowest: formatWan(Math.min(ours, lowest)),
            points: pricePoints(points, ours, lowest),
          })}
        </p>
      )}
      {ours && budget && ours > budget && <Note severity="warning">{t('overBudget')}</Note>}
    </>
  );
}

function Awards({ awards }: { awards: LikeAward[] }): ReactNode {
  const [t, all] = [useTranslations('decision.prices'), useTranslations()];
  const project = ({ noticeId, title, day, alike }: LikeAward): ReactNode => (
    <>
      <NoticeLink id={noticeId} calm>
        {title}
      </NoticeLink>
      <div>
        <small>{[day, ...alike.map((way) => t(`alike.${way}`))].join(' · ')}</small>
      </div>
    </>
  );
  const bidders = ({ winner, quotes }: LikeAward): ReactNode => (
    <>
      {winner && <CompanyLink name={winner} />}
      {quotes.map(({ name, amount }) => (
        <div key={name}>
          <small>
            <CompanyLink name={name} /> {t('quoted', { sum: formatWan(amount) })}
          </small>
        </div>
      ))}
    </>
  );
  return (
    <SmallTable
      label={t('awards')}
      rows={awards}
      columns={[
        { key: 'title', header: all('outlook.project'), card: 'title', cell: project },
        { key: 'winner', header: all('outlook.winners'), width: 200, card: 'wide', cell: bidders },
        { key: 'budget', header: all('outlook.budget'), align: 'right', cell: ({ budget }) => formatWan(budget) },
        { key: 'amount', header: all('outlook.amount'), align: 'right', cell: ({ amount }) => formatWan(amount) },
        {
          key: 'share',
          header: t('share'),
          align: 'right',
          cell: ({ amount, budget }) => formatShare(amount / budget),
        },
      ]}
    />
  );
}
