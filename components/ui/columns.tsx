import type { ReactNode } from 'react';
import kit from './kit.pcss';

/** Panels side by side where there is room. One that is left over takes the whole width. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={kit.columns}>{children}</div>;
}
