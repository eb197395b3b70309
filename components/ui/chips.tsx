import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Link } from './link';

export interface Chip {
  label: ReactNode;
  href: string;
  current?: boolean;
  title?: string;
}

const LOOK = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 0.75,
  '& a': { px: 1.25, py: { xs: 0.9, sm: 0.4 }, borderRadius: 4, bgcolor: '#e9ecf1', color: 'text.primary' },
  '& a[aria-current]': { bgcolor: 'primary.main', color: 'primary.contrastText' },
};

/** Short links in a row: choices, words, or conditions to take off. */
export function Chips({ label, chips }: { label: string; chips: Chip[] }): ReactNode {
  return (
    <Box role="group" aria-label={label} sx={LOOK}>
      {chips.map(({ label: text, href, current, title }, at) => (
        <Link key={at} href={href} title={title} aria-current={current || undefined}>
          {text}
        </Link>
      ))}
    </Box>
  );
}
