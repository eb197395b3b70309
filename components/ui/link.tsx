import type { ComponentProps, ReactNode } from 'react';
import { BASE_PATH } from '@/lib/domain/wire';

interface LinkProps extends ComponentProps<'a'> {
  href: string;
  /** `stay` keeps the window where it is scrolled to. `step` also leaves no entry in the history. */
  moves?: 'stay' | 'step';
}

/** What makes an anchor a link to a page, which `useLinks` opens without loading the frame again. */
export function linkTo(href: string, moves: LinkProps['moves'] | '' = ''): { href: string; 'data-link'?: string } {
  return href.startsWith('/') ? { href: BASE_PATH + href, 'data-link': moves } : { href };
}

/** A link to a page, by its address under the base path. A plain anchor, since a page has a hundred. */
export function Link({ href, moves, ...anchor }: LinkProps): ReactNode {
  return <a {...anchor} {...linkTo(href, moves)} />;
}
