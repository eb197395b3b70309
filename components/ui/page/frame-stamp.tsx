'use client';

import { useRouter } from 'next/navigation';
import { createContext, use, useEffect, type ReactNode } from 'react';

const Drawn = createContext<string | null>(null);

/** Says which rights and menus the frame was drawn with. */
export function FrameStamp({ stamp, children }: { stamp: string | null; children: ReactNode }): ReactNode {
  return <Drawn value={stamp}>{children}</Drawn>;
}

/** A link loads only the page, so a page that was made under other rights or menus has the frame drawn again. */
export function FrameCheck({ stamp }: { stamp: string | null }): ReactNode {
  const drawn = use(Drawn);
  const router = useRouter();
  useEffect(() => {
    if (drawn && stamp && drawn !== stamp) router.refresh();
  }, [drawn, stamp, router]);
  return null;
}
