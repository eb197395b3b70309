import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

/** `share` runs from 0 to 1. */
export function Progress({ label, share }: { label: string; share: number }): ReactNode {
  const percent = Math.round(Math.min(Math.max(share, 0), 1) * 100);
  return (
    <Box role="progressbar" aria-label={label} aria-valuenow={percent} sx={{ bgcolor: 'divider', borderRadius: 1 }}>
      <Box
        style={{ width: `${percent}%` }}
        sx={{ height: 6, bgcolor: 'primary.light', borderRadius: 1, transition: 'width 0.4s' }}
      />
    </Box>
  );
}
