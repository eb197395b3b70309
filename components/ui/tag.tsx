'use client';

import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';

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

const Label = styled('span')({
  display: 'inline-block',
  padding: '0 6px',
  borderRadius: 4,
  fontSize: 12,
  fontWeight: 400,
  lineHeight: '20px',
  whiteSpace: 'nowrap',
});

export function Tag({ tone = 'grey', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  const [color, background] = TONES[tone];
  return <Label style={{ color, background }}>{children}</Label>;
}
