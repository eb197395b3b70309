import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { formatFigure } from '@/components/ui/chart/figures';
import { Panel } from '@/components/ui/panel';
import { Tiles, type Tile } from '@/components/ui/tiles';
import type { dayQueries } from './day-queries';
import { headOf } from './heads';
import styles from './home.pcss';

const COUNTED = [
  ['todos', 'inbox'],
  ['closing', 'notices'],
  ['fits', 'notices'],
  ['results', 'notices'],
  ['intentions', 'forecasts'],
  ['contracts', 'forecasts'],
] as const;

interface HeadlineProps {
  queries: ReturnType<typeof dayQueries>;
  /** The choice of market. */
  actions: ReactNode;
}

/** The day in six numbers. A part with nothing in it is a 0 here, and has no panel below. */
export async function Headline({ queries, actions }: HeadlineProps): Promise<ReactNode> {
  const t = await getTranslations('home');
  const tiles = COUNTED.map(async ([name, list]): Promise<Tile> => {
    const { reply, href } = await headOf(list, queries[name]);
    const value = reply.data && formatFigure(reply.data.totalRows) + (reply.data.totalCapped ? '+' : '');
    return { label: t(`sections.${name}.title`), value, href };
  });
  return (
    <Panel title={t('today')} actions={actions} className={styles.headline}>
      <Tiles tiles={await Promise.all(tiles)} />
    </Panel>
  );
}
