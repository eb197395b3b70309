import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

const LOOK = { m: 0, p: 1.5, maxHeight: '70vh', overflow: 'auto', bgcolor: 'background.default', fontSize: 13 };

export function CodeBlock({ children }: { children: string }): ReactNode {
  return (
    <Box component="pre" tabIndex={0} sx={{ ...LOOK, whiteSpace: 'pre-wrap', borderRadius: 1 }}>
      {children}
    </Box>
  );
}
