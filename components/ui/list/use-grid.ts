import { useEffect, useRef, useState, type ComponentType, type RefObject } from 'react';
import { MAX_PAGE_SIZE } from '@/lib/domain/wire';
import { loadChunk } from '@/lib/web/chunks';
import { DESKTOP, mediaQuery } from '../screens';
import type { TableProps } from './types';

type GridComponent = ComponentType<TableProps>;

const SETTLING = 1000;

/** The grid measures its rows after it has appeared, and the page must not jump meanwhile. */
function keepHeight(element: HTMLElement | null): void {
  element?.animate({ minHeight: [`${element.offsetHeight}px`, `${element.offsetHeight}px`] }, SETTLING);
}

/** The Data Grid, once it has loaded on a wide screen. A narrow one never downloads it. */
export function useGrid(rowCount: number): { Grid: GridComponent | null; holder: RefObject<HTMLDivElement | null> } {
  const [Grid, setGrid] = useState<GridComponent | null>(null);
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const wide = mediaQuery(DESKTOP);
    async function choose(): Promise<void> {
      // When it cannot be fetched, the table stays and does the same job.
      const loaded = wide.matches ? await loadChunk(import('./grid')).catch(() => null) : null;
      const isInUse = holder.current?.querySelector('dialog[open], :active, :focus');
      if (isInUse) return;
      if (wide.matches && loaded) keepHeight(holder.current);
      setGrid(() => (wide.matches && loaded ? loaded.Grid : null));
    }
    void choose();
    wide.addEventListener('change', choose);
    return () => wide.removeEventListener('change', choose);
  }, []);
  // The free edition shows no more rows than this at once.
  return { Grid: rowCount <= MAX_PAGE_SIZE ? Grid : null, holder };
}
