'use client';

import Button, { type ButtonProps } from '@mui/material/Button';
import type { ReactNode } from 'react';
import { PHONE } from './screens';

export function PrintButton({ variant = 'outlined', children }: Pick<ButtonProps, 'variant' | 'children'>): ReactNode {
  return (
    <Button
      variant={variant}
      className="needs-script"
      onClick={() => window.print()}
      sx={{ [PHONE]: { display: 'none' } }}
    >
      {children}
    </Button>
  );
}
