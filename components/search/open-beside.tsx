'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useRef, useTransition } from 'react';
import { useBusyWhile } from '@/components/ui/busy';
import { DESKTOP, mediaQuery } from '@/components/ui/screens';

const TITLE = 'main [data-id] a[href*="/bidsDetails/"]';
const KEEPS_ITS_KEYS = 'input:not([type=checkbox]), select, textarea, dialog, [role=dialog], details[open]';
const GRID_DELAY = 100;
const LINKS_BY_KEY: Record<string, string> = { ArrowUp: 'previous', ArrowDown: 'next', Escape: 'close' };

/**
 * On a wide screen a title opens its notice beside the list, and the arrow keys press the pane's links. `address` is the
 * list's, with its query.
 */
export function OpenBeside({ address, current }: { address: string; current: string | undefined }): null {
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  useBusyWhile(pending);
  useEffect(() => {
    function onClick(event: MouseEvent): void {
      const id = (event.target as Element).closest(TITLE)?.closest<HTMLElement>('[data-id]')?.dataset.id;
      const wantsWindow = event.ctrlKey || event.metaKey || event.shiftKey;
      // A second click on the open one goes on to its own page.
      if (!id || id === current || wantsWindow || !mediaQuery(DESKTOP).matches) return;
      event.preventDefault();
      startTransition(() => router[current ? 'replace' : 'push'](`${address}&notice=${id}`, { scroll: false }));
    }
    function onKey(event: KeyboardEvent): void {
      const link = document.querySelector<HTMLElement>(`[data-pane=${LINKS_BY_KEY[event.key] ?? 'none'}]`);
      const target = event.target as Element;
      const scrollsPane = event.key !== 'Escape' && target.closest('[data-in-pane]');
      if (!link || scrollsPane || target.closest(KEEPS_ITS_KEYS)) return;
      event.preventDefault();
      event.stopPropagation();
      link.click();
    }
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    document.addEventListener('click', onClick, options);
    document.addEventListener('keydown', onKey, options);
    return () => listening.abort();
  }, [router, address, current]);

  // The focus follows a step. The grid draws its cells a moment after the page.
  const shown = useRef(current);
  useEffect(() => {
    if (shown.current === current) return;
    const row = `main [data-id="${CSS.escape(current ?? shown.current ?? '')}"] a[href*="/bidsDetails/"]`;
    shown.current = current;
    const timer = setTimeout(() => document.querySelector<HTMLElement>(row)?.focus(), GRID_DELAY);
    // Somebody who has tabbed on meanwhile keeps their place.
    const onTab = ({ key }: KeyboardEvent): void => void (key === 'Tab' && clearTimeout(timer));
    document.addEventListener('keydown', onTab);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('keydown', onTab);
    };
  }, [current]);
  return null;
}
