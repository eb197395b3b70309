import type { ReactNode } from 'react';
import kit from './kit.pcss';

/** Panels that hold forms, one under the other, no wider than a form reads well. */
export function Narrow({ children }: { children: ReactNode }): ReactNode {
  return <div className={kit.narrow}>{children}</div>;
}
