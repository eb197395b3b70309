import Box from '@mui/material/Box';
import Card from '@mui/material/Card';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';

/** The card of a page that stands outside the shell. */
export function EntryCard({
  title,
  footer,
  children,
}: {
  title?: string;
  footer?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Card variant="outlined" sx={{ p: { xs: 2, sm: 3.5 } }}>
      {title && (
        <Typography variant="h2" sx={{ mb: 2 }}>
          {title}
        </Typography>
      )}
      {children}
      {footer && <Box sx={{ mt: 2, textAlign: 'center' }}>{footer}</Box>}
    </Card>
  );
}
