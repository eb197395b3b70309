import type { ReactNode } from 'react';

/** `share` runs from 0 to 1. */
export function Progress({ label, share }: { label: string; share: number }): ReactNode {
  const percent = Math.round(Math.min(Math.max(share, 0), 1) * 100);
  return (
    <progress
      aria-label={label}
      aria-valuenow={percent}
      value={percent}
      max={100}
      style={{ width: '100%', accentColor: 'var(--link)' }}
    />
  );
}
