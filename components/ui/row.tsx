import clsx from 'clsx';
import type { ReactNode } from 'react';
import kit from './kit.pcss';

/** Buttons, tags or short texts side by side, wrapping when there is no room. */
export function Row({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return <div className={clsx(kit.row, className)}>{children}</div>;
}
