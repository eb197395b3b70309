'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { Route } from '@/lib/contract';
import { loadChunk } from '@/lib/web/chunks';
import type { PollerProps } from './poller';

// Most visits find no job running, and should not download SWR for one.
const Poller = dynamic(() => loadChunk(import('./poller')), { ssr: false });

interface LiveProps<R extends Route> extends PollerProps<R> {
  /** Without script the page reloads itself. Turn that off where it would wipe a form, or go on for hours. */
  reloads?: boolean;
}

/** Renders the page again whenever a call's answer changes. A page shows it while its job runs. */
export function Live<R extends Route>({ reloads = true, ...call }: LiveProps<R>): ReactNode {
  return (
    <>
      <Poller {...(call as PollerProps<Route>)} />
      {reloads && <noscript dangerouslySetInnerHTML={{ __html: '<meta http-equiv="refresh" content="3">' }} />}
    </>
  );
}
