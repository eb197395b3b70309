import type { ReactNode } from 'react';
import kit from './kit.pcss';

/** Text and background. Each pair passes WCAG AA. */
export const TONES = {
  grey: ['#4b525c', '#eef0f3'],
  red: ['#b3171e', '#ffeceb'],
  orange: ['#9a4600', '#fff1de'],
  gold: ['#7d5a00', '#fdf5cf'],
  green: ['#1f6b06', '#eaf7df'],
  cyan: ['#00656b', '#def7f5'],
  blue: ['#0a4fc0', '#e6f1ff'],
  indigo: ['#2b3cae', '#ebeeff'],
  purple: ['#5b21b0', '#f3ebff'],
  magenta: ['#a01566', '#ffebf5'],
} as const;

export type Tone = keyof typeof TONES;

/** Lighter than a Chip, since a list shows dozens. */
export function Tag({ tone = 'grey', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  const [color, background] = TONES[tone];
  return (
    <span className={kit.tag} style={{ color, background }}>
      {children}
    </span>
  );
}
