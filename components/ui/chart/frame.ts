'use client';

import { styled } from '@mui/material/styles';
import { PHONE, PRINT } from '../screens';

/** The look of every chart's HTML. */
export const Frame = styled('figure')(({ theme: { palette } }) => ({
  position: 'relative',
  minWidth: 0,
  margin: 0,
  fontVariantNumeric: 'tabular-nums',
  '& ol, & ul': { margin: 0, padding: 0, listStyle: 'none' },
  '& small, & .key, & summary': { fontSize: 12, color: palette.text.secondary },
  '& .swatch': { display: 'inline-block', flex: 'none', width: 9, height: 9, marginRight: 6, borderRadius: 2 },
  '& .key': { display: 'flex', flexWrap: 'wrap', gap: '0 16px', marginBottom: 4 },
  '& .key > :first-of-type': { marginRight: 'auto' },
  '& .tip': {
    maxWidth: 240,
    padding: '6px 10px',
    fontSize: 13,
    background: palette.background.paper,
    border: `1px solid ${palette.divider}`,
    borderRadius: 6,
    boxShadow: '0 4px 12px #0000001a',
  },
  '& summary': { width: 'fit-content', padding: '4px 0', cursor: 'pointer', [PHONE]: { padding: '10px 0' } },
  '& .figures': { maxHeight: 320, overflow: 'auto', [PRINT]: { maxHeight: 'none' } },
  '& table': { width: '100%', borderCollapse: 'collapse', fontSize: 13 },
  '& th, & td': { padding: '6px 8px', textAlign: 'right', borderBottom: `1px solid ${palette.divider}` },
  '& th': { fontWeight: 400, '&[scope=row]': { textAlign: 'left' } },
  '& thead > tr > *': { position: 'sticky', top: 0, background: palette.background.default },
  '& .line': { display: 'flex', alignItems: 'baseline', gap: 8, padding: '4px 0', [PHONE]: { padding: '7px 0' } },
  '& .line .name': { flex: 1, minWidth: 0, '& a': { color: 'inherit' }, '& small': { display: 'inline-block' } },
  '& .line .figure': { whiteSpace: 'nowrap' },
  '& .line .share': { flex: '0 0 3.6em', textAlign: 'right' },
  '& .place': { flex: '0 0 1.4em', color: palette.text.secondary },
  '& .track': { margin: '-2px 0 6px calc(1.4em + 8px)', background: palette.background.default, borderRadius: 3 },
  '& .track > div': { height: 6, borderRadius: 3, printColorAdjust: 'exact' },
  '& .donut': { display: 'flex', alignItems: 'center', justifyContent: 'center', flexWrap: 'wrap', gap: '8px 24px' },
  '& .donut > ul': { flex: '1 1 220px', maxWidth: 480 },
  '& .ring': { position: 'relative', flex: 'none', width: 180 },
  '& .total': { position: 'absolute', inset: 0, display: 'grid', placeContent: 'center', textAlign: 'center' },
}));
