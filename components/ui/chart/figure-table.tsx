import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '../link';
import styles from './chart.pcss';
import { formatFigure, hrefOf } from './figures';
import type { ChartData } from './types';

/** A plot's figures and links for those without script, a pointer or sight. */
export function FigureTable({ data: { label, series, points, unit, decimals } }: { data: ChartData }): ReactNode {
  const t = useTranslations('ui.chart');
  return (
    <details>
      <summary>{t('showFigures')}</summary>
      <div className={styles.figures} tabIndex={0}>
        <table aria-label={label}>
          <thead>
            <tr>
              <td />
              {series.map((name, at) => (
                <th key={at} scope="col">
                  {t('inUnit', { name, unit })}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map((point, row) => (
              <tr key={row}>
                <th scope="row">
                  {point.label} {point.note && <small>{point.note}</small>}
                </th>
                {series.map((_name, at) => {
                  const [href, figure] = [hrefOf(point, at), formatFigure(point.values[at], decimals)];
                  return (
                    <td key={at}>{href && point.values[at] !== 0 ? <Link href={href}>{figure}</Link> : figure}</td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
