import type { ReactNode } from 'react';
import kit from './kit.pcss';

export interface FactLine {
  label: ReactNode;
  value: ReactNode;
  /** Takes the whole width. */
  wide?: boolean;
}

/** Labels and values, in as many columns as fit. A line with no value is left out. */
export function FactList({ lines }: { lines: FactLine[] }): ReactNode {
  return (
    <dl className={kit.facts}>
      {lines
        .filter(({ value }) => value || value === 0)
        .map(({ label, value, wide }, at) => (
          <div key={at} data-wide={wide || undefined}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
