import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FactList } from '@/components/ui/fact-list';
import { Note } from '@/components/ui/note';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import type { DecisionCard } from '@/lib/contract/decision';
import { MOST_VOIDS } from '@/lib/domain/facts';
import styles from './decision.pcss';
import { Fold, Proof, Rows, type Place } from './parts';

const PARTS = ['price', 'technical', 'commercial'] as const;

/** What the tender document adds: the scoring, payment, and what voids a bid. */
export function DocumentPanel({ card, here }: { card: DecisionCard } & Place): ReactNode {
  const [t, all] = [useTranslations('decision.document'), useTranslations()];
  const { scoring, scoreSplit, voids, links } = card;
  if (!card.hasDocument) return null;
  const tables = [...new Set(scoring.map(({ table }) => table))].map((table) => {
    const items = scoring.filter((item) => item.table === table);
    return { table, items, total: Math.round(items.reduce((sum, { points }) => sum + points * 100, 0)) / 100 };
  });
  const split = PARTS.flatMap((part) =>
    scoreSplit?.[part] ? all(`decision.split.${part}`, { points: scoreSplit[part] }) : [],
  );
  const line = (
    fact: 'scoreSplit' | 'paymentTerms' | 'servicePeriod',
    text: string | null,
  ): { label: string; value: ReactNode; wide: true } => ({
    label: all(`notice.fields.${fact}`),
    wide: true,
    value: (
      <span className={text ? undefined : styles.muted}>
        <Proof link={links[fact]} here={here}>
          {text || all('decision.notFound')}
        </Proof>
      </span>
    ),
  });
  const lists = {
    voids: voids.filter(({ text }) => !text.includes('★')),
    stars: voids.filter(({ text }) => text.includes('★')),
  };
  return (
    <Panel id="tender" title={t('title')}>
      <div className={styles.card}>
        <FactList
          lines={[
            line('scoreSplit', split.join(' · ')),
            line('servicePeriod', card.servicePeriod),
            line('paymentTerms', card.paymentTerms),
          ]}
        />
        {tables.length === 0 && <Note>{t(card.evaluationMethod === 'price' ? 'byPrice' : 'noTable')}</Note>}
        {tables.length > 1 && <Note>{t('several', { count: tables.length })}</Note>}
        {voids.length === 0 && <Note>{t('noVoids')}</Note>}
        {voids.length >= MOST_VOIDS && <Note severity="warning">{t('cut', { count: voids.length })}</Note>}
        <div>
          {tables.map(({ table, items, total }) => (
            <div key={table}>
              {total !== 100 && <Note severity="warning">{t('total', { total })}</Note>}
              <Fold summary={tables.length > 1 ? t('table', { table }) : t('scoring', { count: items.length })}>
                <SmallTable
                  label={t('table', { table })}
                  rows={items}
                  columns={[
                    {
                      key: 'name',
                      header: t('item'),
                      card: 'title',
                      cell: ({ name, link }) => <Proof {...{ link, here }}>{name}</Proof>,
                    },
                    { key: 'part', header: t('part'), card: 'bare', cell: ({ part }) => part && t(`parts.${part}`) },
                    { key: 'points', header: t('points'), align: 'right', cell: ({ points }) => String(points) },
                  ]}
                />
              </Fold>
            </div>
          ))}
          {(['voids', 'stars'] as const).map(
            (list) =>
              lists[list].length > 0 && (
                <Fold key={list} summary={t(list, { count: lists[list].length })}>
                  <Rows rows={lists[list]} here={here} />
                </Fold>
              ),
          )}
        </div>
      </div>
    </Panel>
  );
}
