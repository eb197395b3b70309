import type { ReactNode } from 'react';
import { unitAfter } from './chart/figures';
import kit from './kit.pcss';
import { Link } from './link';

export interface Tile {
  label: string;
  /** Null shows a dash. */
  value: string | null;
  unit?: string;
  href?: string;
  note?: ReactNode;
}

/** Headline figures in a row. */
export function Tiles({ tiles }: { tiles: Tile[] }): ReactNode {
  return (
    <dl className={kit.tiles}>
      {tiles.map(({ label, value, unit, href, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value !== null && href ? <Link href={href}>{value}</Link> : (value ?? '—')}{' '}
            {value !== null && unit && <small>{unitAfter(value, unit)}</small>}
          </dd>
          {note && <dd>{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
