import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { unitAfter } from './chart/figures';
import { Link } from './link';

export interface Tile {
  label: string;
  /** Null shows a dash. */
  value: string | null;
  unit?: string;
  href?: string;
  note?: ReactNode;
}

const LOOK = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
  gap: '16px 12px',
  m: 0,
  '& dt, & .note, & small': { fontSize: 13, fontWeight: 400, color: 'text.secondary' },
  '& dd': { m: 0 },
  '& .value': { fontSize: { xs: 19, sm: 22 }, fontWeight: 600, fontVariantNumeric: 'tabular-nums' },
  '& .value a': { color: 'inherit' },
  '& small': { whiteSpace: 'nowrap' },
};

/** Headline figures in a row. */
export function Tiles({ tiles }: { tiles: Tile[] }): ReactNode {
  return (
    <Box component="dl" sx={LOOK}>
      {tiles.map(({ label, value, unit, href, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="value">
            {value !== null && href ? <Link href={href}>{value}</Link> : (value ?? '—')}{' '}
            {value !== null && unit && <small>{unitAfter(value, unit)}</small>}
          </dd>
          {note && <dd className="note">{note}</dd>}
        </div>
      ))}
    </Box>
  );
}
