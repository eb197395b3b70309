import Alert, { type AlertProps } from '@mui/material/Alert';
import type { ReactNode } from 'react';

/** A tinted line of explanation, warning or error. Only an error interrupts a screen reader. */
export function Note({
  severity = 'info',
  ...alert
}: Pick<AlertProps, 'severity' | 'action' | 'sx' | 'children'>): ReactNode {
  return <Alert severity={severity} role={severity === 'error' ? 'alert' : 'note'} {...alert} />;
}
