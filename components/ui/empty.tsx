import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Row } from './row';

/** Says why there is nothing, and what to do next. */
export function Empty({ title, hint, children }: { title: string; hint?: string; children?: ReactNode }): ReactNode {
  return (
    <Box sx={{ display: 'grid', justifyItems: 'center', gap: 1, px: 2, py: 6, textAlign: 'center' }}>
      <Typography sx={{ fontSize: 15, fontWeight: 600 }}>{title}</Typography>
      {hint && <Typography sx={{ color: 'text.secondary', maxWidth: 480, mb: 1 }}>{hint}</Typography>}
      {children && <Row>{children}</Row>}
    </Box>
  );
}
