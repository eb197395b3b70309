import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

export interface FactLine {
  label: string;
  value: ReactNode;
  /** Takes the whole width. */
  wide?: boolean;
}

/** Labels and values, in as many columns as fit. A line with no value is left out. */
export function FactList({ lines }: { lines: FactLine[] }): ReactNode {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 330px), 1fr))',
        gap: '8px 24px',
        m: 0,
        '& > div': { display: 'flex', gap: 1.5 },
        '& > .wide': { gridColumn: '1 / -1' },
        '& dt': { flex: '0 0 6.2em', color: 'text.secondary' },
        '& dt:lang(en)': { flexBasis: '8em' },
        '& dd': { flex: 1, minWidth: 0, m: 0 },
      }}
    >
      {lines
        .filter(({ value }) => value || value === 0)
        .map(({ label, value, wide }) => (
          <div key={label} className={wide ? 'wide' : undefined}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </Box>
  );
}
