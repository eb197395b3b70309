import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Empty } from '../empty';
import styles from './chart.pcss';
import { FigureTable } from './figure-table';
import { axisScale, formatFigure, scaleFor, sumOf } from './figures';
import { LazyPlot } from './lazy-plot';
import { Ranking, Shares, Swatch } from './lines';
import { Sparkline } from './sparkline';
import type { ChartData } from './types';

interface ChartProps extends ChartData {
  /** Of a bar or line plot, in pixels. */
  height?: number;
  /** Says why there is nothing to draw. */
  empty?: string;
}

const SKETCH = '#e3e8f0';
const RING = 180;

function Donut({ data }: { data: ChartData }): ReactNode {
  const total = sumOf(data.points.map(({ values }) => values[0]));
  const { by, unit } = scaleFor(total, data);
  return (
    <div className={styles.donut}>
      <div className={styles.ring}>
        <div className={styles.total}>
          <b>{formatFigure(total / by, data.decimals)}</b>
          <small>{unit}</small>
        </div>
        <LazyPlot data={data} height={RING}>
          <div style={{ height: RING - 10, margin: '0 5px', border: `27px solid ${SKETCH}`, borderRadius: '50%' }} />
        </LazyPlot>
      </div>
      <Shares data={data} />
    </div>
  );
}

function Cartesian({ data, height }: { data: ChartData; height: number }): ReactNode {
  const t = useTranslations('ui.chart');
  const { series, points } = data;
  const { unit } = axisScale(data);
  return (
    <>
      <div className={styles.key}>
        <span>{t('unit', { unit })}</span>
        {series.length > 1 &&
          series.map((name, at) => (
            <span key={at}>
              <Swatch index={at} />
              {name}
            </span>
          ))}
      </div>
      <LazyPlot data={data} height={height}>
        <Sparkline values={points.map(({ values }) => sumOf(values))} width="100%" height="90%" colour={SKETCH} />
      </LazyPlot>
      <FigureTable data={data} />
    </>
  );
}

/** The one chart. Its figures and links are in the HTML, and the plot follows into space that is kept for it. */
export function Chart({ height = 240, empty, ...given }: ChartProps): ReactNode {
  const t = useTranslations();
  const data = { ...given, largeUnit: given.unit === t('statistics.units.amount') ? t('ui.chart.yi') : undefined };
  const { kind, label, points, series } = data;
  const filled = points.filter(({ values }) => values.some(Boolean));
  const hasFigures = kind === 'ranking' ? points.length > 0 : filled.length > 0;
  if (!hasFigures) return <Empty title={t('ui.chart.empty')} hint={empty} />;
  return (
    <figure className={styles.chart} aria-label={label}>
      {kind === 'ranking' ? (
        <Ranking data={data} />
      ) : filled.length === 1 && series.length === 1 ? (
        // One bar in an empty plot says less than its figure does.
        <Ranking data={{ ...data, points: filled }} />
      ) : kind === 'donut' ? (
        <Donut data={data} />
      ) : (
        <Cartesian data={data} height={height} />
      )}
    </figure>
  );
}
