import type { ReactNode } from 'react';
import { Link } from '../link';
import styles from './chart.pcss';
import { colourAt, hrefOf, sumOf, withUnit } from './figures';
import type { ChartData, ChartPoint } from './types';

export const Swatch = ({ index }: { index: number }): ReactNode => (
  <span className={styles.swatch} style={{ background: colourAt(index) }} />
);

function NameAndFigure({ point, data }: { point: ChartPoint; data: ChartData }): ReactNode {
  const href = hrefOf(point, 0);
  const named = point.labelHref ?? href;
  const figure = withUnit(point.values[0], data);
  return (
    <>
      <span className={styles.name}>
        {named ? <Link href={named}>{point.label}</Link> : point.label} {point.note && <small>{point.note}</small>}
      </span>
      <span className={styles.figure}>{href && point.labelHref ? <Link href={href}>{figure}</Link> : figure}</span>
    </>
  );
}

/** Names are long and must be links, so a ranking is plain HTML and needs no script. */
export function Ranking({ data }: { data: ChartData }): ReactNode {
  const most = Math.max(...data.points.map(({ values }) => values[0] ?? 0)) || 1;
  const isRace = data.points.length > 1;
  return (
    <ol>
      {data.points.map((point, at) => (
        <li key={at}>
          <div className={styles.line}>
            {isRace && <span className={styles.place}>{at + 1}</span>}
            <NameAndFigure point={point} data={data} />
          </div>
          {isRace && (
            <div className={styles.track}>
              <div style={{ width: `${(100 * Math.max(point.values[0] ?? 0, 0)) / most}%`, background: colourAt(0) }} />
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}

/** A donut's key, which is also its table of figures. */
export function Shares({ data }: { data: ChartData }): ReactNode {
  const total = sumOf(data.points.map(({ values }) => values[0]));
  return (
    <ul>
      {data.points.map((point, at) => (
        <li key={at} className={styles.line}>
          <Swatch index={at} />
          <NameAndFigure point={point} data={data} />
          {total > 0 && data.unit !== '%' && (
            <small className={styles.share}>
              {point.values[0] != null && `${((100 * point.values[0]) / total).toFixed(1)}%`}
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}
