import Box, { type BoxProps } from '@mui/material/Box';
import type { ReactNode } from 'react';
import type { Toast } from '@/lib/web/events';

const COLOURS = {
  success: { bgcolor: '#f3fbea', borderColor: '#bfe6a0', color: '#1c5c04' },
  info: { bgcolor: '#eef5ff', borderColor: '#bcd7fb', color: '#0b3f91' },
  warning: { bgcolor: '#fff8e6', borderColor: '#f7dc94', color: '#7a4100' },
  error: { bgcolor: '#fff2f0', borderColor: '#ffc9c4', color: '#a3151c' },
};

interface NoteProps {
  severity?: Toast['severity'];
  /** A link or a button, at the end of the line. */
  action?: ReactNode;
  sx?: BoxProps['sx'];
  children: ReactNode;
}

/** A tinted line of explanation, warning or error. */
export function Note({ severity = 'info', action, sx, children }: NoteProps): ReactNode {
  const line = { display: 'flex', alignItems: 'center', gap: 1.5, px: 1.5, py: 1, border: 1, borderRadius: 1 };
  return (
    <Box role={severity === 'error' ? 'alert' : undefined} sx={{ ...line, ...COLOURS[severity], ...sx }}>
      <Box sx={{ flex: 1, minWidth: 0, '& a': { color: 'inherit', textDecoration: 'underline' } }}>{children}</Box>
      {action}
    </Box>
  );
}
