import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

/** Buttons, tags or short texts side by side, wrapping when there is no room. */
export function Row({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <Box className={className} sx={{ display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap: 1 }}>
      {children}
    </Box>
  );
}
