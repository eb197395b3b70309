import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { PRINT } from './screens';

interface PanelProps {
  title?: ReactNode;
  actions?: ReactNode;
  id?: string;
  className?: string;
  children: ReactNode;
}

/** The white card that every section of a page stands in. */
export function Panel({ title, actions, children, ...rest }: PanelProps): ReactNode {
  return (
    <Box
      component="section"
      {...rest}
      sx={{
        minWidth: 0,
        p: { xs: 1.5, sm: 2 },
        bgcolor: 'background.paper',
        border: 1,
        borderColor: 'divider',
        borderRadius: 1.5,
        [PRINT]: { border: 0, p: 0 },
      }}
    >
      {title && (
        <Box sx={{ display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap: 1, mb: 1.5 }}>
          <Typography variant="h2" sx={{ mr: 'auto' }}>
            {title}
          </Typography>
          {actions}
        </Box>
      )}
      {children}
    </Box>
  );
}
