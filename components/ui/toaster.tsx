'use client';

import clsx from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import { SECOND } from '@/lib/domain/time';
import { usePageEvent, type Toast } from '@/lib/web/events';
import kit from './kit.pcss';
import { Note } from './note';

const SHOWN_FOR = { success: 3 * SECOND, info: 3 * SECOND, warning: 6 * SECOND, error: 6 * SECOND };

/** Shows the latest short message. `first` is the one that a form sent without script has left. */
export function Toaster({ first }: { first: Toast | null }): ReactNode {
  const [toast, setToast] = useState(first);
  usePageEvent('toast', setToast);
  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(() => setToast(null), toast.shownFor ?? SHOWN_FOR[toast.severity]);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <div aria-live="polite" data-testid="toast" className={clsx(kit.toast, 'no-print')}>
      {toast && (
        <Note severity={toast.severity} sx={{ boxShadow: 3 }}>
          {toast.text}
        </Note>
      )}
    </div>
  );
}
