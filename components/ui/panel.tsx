import Card from '@mui/material/Card';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import kit from './kit.pcss';

interface PanelProps {
  title?: ReactNode;
  actions?: ReactNode;
  id?: string;
  className?: string;
  children: ReactNode;
}

/** The white card that every section of a page stands in. */
export function Panel({ title, actions, id, className, children }: PanelProps): ReactNode {
  return (
    <Card component="section" variant="outlined" id={id} className={clsx(kit.panel, className)}>
      {title && (
        <div className={kit.head}>
          <h2>{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </Card>
  );
}
