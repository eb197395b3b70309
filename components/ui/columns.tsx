import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

const LOOK = { display: 'flex', flexWrap: 'wrap', gap: { xs: 1.5, sm: 2 }, '& > *': { flex: '1 1 420px' } };

/** Panels side by side where there is room. One that is left over takes the whole width. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <Box sx={{ ...LOOK, '&:empty': { display: 'none' } }}>{children}</Box>;
}
