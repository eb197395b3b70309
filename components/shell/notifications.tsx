'use client';

import { styled } from '@mui/material/styles';
import { useEffect, useState, type ReactNode } from 'react';
import { usePageEvent, type PageEvents } from '@/lib/web/events';

const SHOWN_FOR = 4500;

const Corner = styled('div')(({ theme: { palette, shadows, zIndex } }) => ({
  position: 'fixed',
  zIndex: zIndex.tooltip,
  top: 64,
  right: 16,
  width: 'min(320px, 100vw - 32px)',
  // It never stands in the way of a click.
  pointerEvents: 'none',
  '& > div': { padding: '14px 18px', borderRadius: 8, background: palette.background.paper, boxShadow: shadows[6] },
  '& strong': { display: 'block', fontSize: 15 },
  '& [role=alert] strong': { color: palette.error.main },
}));

/** Shows the latest message that has a title. */
export function Notifications(): ReactNode {
  const [shown, setShown] = useState<PageEvents['notification'] | null>(null);
  usePageEvent('notification', setShown);
  useEffect(() => {
    const timer = setTimeout(() => setShown(null), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <Corner aria-live="polite" data-testid="notification" className="no-print">
      {shown && (
        <div role={shown.isError ? 'alert' : undefined}>
          <strong>{shown.title}</strong>
          {shown.text}
        </div>
      )}
    </Corner>
  );
}
