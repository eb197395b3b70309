import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import kit from './kit.pcss';

/** Links in a row, of which the current one is underlined. */
export function TabStrip({ className, ...nav }: ComponentProps<'nav'>): ReactNode {
  return <nav className={clsx(kit.tabs, className)} {...nav} />;
}
