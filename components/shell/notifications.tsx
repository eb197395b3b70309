'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { usePageEvent, type PageEvents } from '@/lib/web/events';

const SHOWN_FOR = 4500;

// It never stands in the way of a click.
const CORNER = { position: 'fixed', zIndex: 1500, top: 64, right: 16, maxWidth: 320, pointerEvents: 'none' } as const;

/** Shows the latest refusal that has a title. */
export function Notifications(): ReactNode {
  const [shown, setShown] = useState<PageEvents['notification'] | null>(null);
  usePageEvent('notification', setShown);
  useEffect(() => {
    const timer = setTimeout(() => setShown(null), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div aria-live="polite" data-testid="notification" className="no-print" style={CORNER}>
      {shown && (
        <Note severity="error" sx={{ boxShadow: 3 }}>
          <b style={{ display: 'block' }}>{shown.title}</b>
          {shown.text}
        </Note>
      )}
    </div>
  );
}
