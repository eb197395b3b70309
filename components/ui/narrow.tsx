import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

/** Panels that hold forms, one under the other, no wider than a form reads well. */
export function Narrow({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: { xs: 1.5, sm: 2 },
        maxWidth: 800,
        '& > *': { scrollMarginTop: 110 },
      }}
    >
      {children}
    </Box>
  );
}
