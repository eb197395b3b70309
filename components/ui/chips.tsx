import MuiChip from '@mui/material/Chip';
import type { AriaAttributes, ReactNode } from 'react';
import kit from './kit.pcss';
import { linkTo } from './link';

export interface Chip {
  label: ReactNode;
  href: string;
  current?: boolean;
  title?: string;
}

/** Short links in a row: choices, words, or conditions to take off. */
export function Chips({ label, chips }: { label: string; chips: Chip[] }): ReactNode {
  return (
    <div role="group" aria-label={label} className={kit.chips}>
      {chips.map(({ current, ...chip }, at) => (
        <LinkChip key={at} {...chip} aria-current={current || undefined} />
      ))}
    </div>
  );
}

export function LinkChip({ href, ...chip }: Omit<Chip, 'current'> & AriaAttributes): ReactNode {
  return <MuiChip component="a" clickable {...chip} {...linkTo(href)} />;
}
