'use client';

import type { ComponentProps, ReactNode } from 'react';
import { PAGE_SIZE_COOKIE, writeCookie } from '@/lib/web/browser-cookies';
import { Link } from '../link';

/** The cookie is sent only with this page's own address, so each list keeps its own size. */
export function PageSizeLink({ size, ...link }: ComponentProps<typeof Link> & { size: number }): ReactNode {
  return <Link {...link} onClick={() => writeCookie(PAGE_SIZE_COOKIE, String(size), location.pathname)} />;
}
