import type { ReactNode } from 'react';
import { ICONS, type IconName } from '@/lib/domain/icons';
import { BASE_PATH } from '@/lib/domain/wire';

/** A new icon changes the address, so no browser keeps a sprite that lacks it. */
const SPRITE = `${BASE_PATH}/api/icons?v=${ICONS.length}`;

export function Icon({ name, size = 16 }: { name: IconName; size?: number }): ReactNode {
  return (
    <svg width={size} height={size} className="icon" aria-hidden>
      <use href={`${SPRITE}#${name}`} />
    </svg>
  );
}
