'use client';

import { useEffect } from 'react';

const ROWS = 'main :is(tr, li, [role=row]):has(a[href*="/bidsDetails/"])';
const TITLE = 'a[title][href*="/bidsDetails/"]';
const STEPS: Record<string, number> = { j: 1, k: -1 };

/** J and K move through a list of notices. Another letter presses the control that the row marks with it in `data-key`. */
export function RowKeys(): null {
  useEffect(() => {
    // A dismissed row takes the focus with it, so its place is remembered.
    let place = -1;
    function onKey({ key, target, ctrlKey, metaKey, altKey, isComposing, repeat }: KeyboardEvent): void {
      const isTyping = (target as Element).closest('input:not([type=checkbox]), textarea, select, [role=dialog]');
      if (ctrlKey || metaKey || altKey || isComposing || isTyping || !/^[a-z]$/i.test(key)) return;
      const letter = key.toLowerCase();
      const rows = [...document.querySelectorAll<HTMLElement>(ROWS)].filter(
        (row) => row.offsetParent && !row.closest('[data-in-pane]'),
      );
      const focused = rows.findIndex((row) => row.contains(document.activeElement));
      const step = STEPS[letter];
      if (step) {
        const next = focused >= 0 ? focused + step : place + Math.min(step, 0);
        place = Math.min(Math.max(next, 0), rows.length - 1);
        rows[place]?.querySelector<HTMLElement>(TITLE)?.focus();
      } else if (focused >= 0 && !repeat) {
        place = focused;
        rows[focused]?.querySelector<HTMLElement>(`[data-key=${letter}]`)?.click();
      }
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
  return null;
}
