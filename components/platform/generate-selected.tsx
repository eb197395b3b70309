'use client';

import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useSelection } from '@/components/ui/list/selection';
import { codeAddress } from './code-address';

export function GenerateSelected({ label }: { label: string }): ReactNode {
  return (
    <Button href={codeAddress(useSelection())} size="small">
      {label}
    </Button>
  );
}
