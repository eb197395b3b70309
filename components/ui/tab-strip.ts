'use client';

import { styled } from '@mui/material/styles';

/** Links in a row, of which the current one is underlined. */
export const TabStrip = styled('nav')(({ theme: { palette } }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 'clamp(12px, 3vw, 28px)',
  borderBottom: `1px solid ${palette.divider}`,
  '& a': {
    padding: '10px 0',
    marginBottom: -1,
    borderBottom: '2px solid transparent',
    color: palette.text.secondary,
    '&:hover': { color: palette.primary.main, textDecoration: 'none' },
    '&[aria-current], &[aria-selected=true]': {
      color: palette.primary.main,
      borderColor: 'currentColor',
      fontWeight: 600,
    },
  },
  '&[role=tablist]': { columnGap: 0, '& a': { flex: 1, fontSize: 15, textAlign: 'center' } },
}));
