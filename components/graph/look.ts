'use client';

import { styled } from '@mui/material/styles';
import { clamp, NOT_PHONE, PHONE } from '@/components/ui/screens';

const ELLIPSIS = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' } as const;
const RAISED = '0 4px 16px #1f232924';

/** Until the script has come, the stage scrolls like any box, and holds a drawing for each width. */
export const Board = styled('figure')(({ theme: { palette } }) => ({
  position: 'relative',
  margin: 0,
  fontVariantNumeric: 'tabular-nums',
  '& .stage': {
    height: 'var(--height)',
    overflow: 'auto',
    borderRadius: 6,
    background: 'radial-gradient(#dde1e7 1px, transparent 1px) 0 0 / 20px 20px, #fafbfc',
    [PHONE]: { height: 'min(var(--phone-height), 66vh)' },
  },
  '& .stage[data-live]': {
    position: 'relative',
    overflow: 'clip',
    cursor: 'grab',
    touchAction: 'none',
    userSelect: 'none',
  },
  '& .sheet': {
    transformOrigin: '0 0',
    '@media (prefers-reduced-motion: no-preference)': { transition: 'transform .25s' },
  },
  '& .drawing': { position: 'relative', margin: '10px auto' },
  '& .drawing.wide': { [PHONE]: { display: 'none' } },
  '& .drawing.narrow': { [NOT_PHONE]: { display: 'none' } },
  '& [data-live] .drawing': { position: 'absolute', left: 'var(--left)', top: 'var(--top)', margin: 0 },
  '& .lines': { position: 'absolute', overflow: 'visible', fill: 'none', pointerEvents: 'none' },
  '& .line': { stroke: 'var(--ink)', opacity: 0.32 },
  '& .reach': { stroke: 'transparent', strokeWidth: 16, pointerEvents: 'stroke', cursor: 'pointer' },
  '& g:hover .line, & [data-chosen] .line': { opacity: 0.9 },
  '& .twin': { stroke: palette.text.secondary, strokeDasharray: '4 4' },

  '& .node': {
    position: 'absolute',
    display: 'flex',
    border: '1px solid transparent',
    borderRadius: 8,
    fontSize: 13,
    lineHeight: '18px',
  },
  '& .node a': { color: 'inherit', textDecoration: 'none' },
  '& .face': { flex: 1, minWidth: 0, display: 'grid', alignContent: 'center', padding: '0 8px', '& > *': ELLIPSIS },
  '& .node small': { fontSize: 11.5, lineHeight: '16px' },
  '& .node.centre': {
    color: '#fff',
    background: palette.primary.main,
    boxShadow: RAISED,
    fontSize: 14,
    fontWeight: 600,
  },
  '& .narrow .tie .face > span': { ...clamp(2), whiteSpace: 'normal' },
  '& .narrow :is(.group, .path)': { fontSize: 12 },
  '& .centre .face': { textAlign: 'center', textWrap: 'balance', '& > *': { ...clamp(3), whiteSpace: 'normal' } },
  '& .narrow .centre .face': {
    padding: '8px 0',
    writingMode: 'vertical-rl',
    '& > *': { display: 'block', ...ELLIPSIS },
  },
  '& .node.group, & .node.path': {
    color: 'var(--ink)',
    background: 'var(--tint)',
    textAlign: 'center',
    '& .face': { padding: '0 2px' },
  },
  '& .node.tie': {
    background: palette.background.paper,
    borderColor: 'color-mix(in srgb, var(--ink) 26%, #fff)',
    '& small': { color: palette.text.secondary },
    '& em': {
      marginRight: 4,
      padding: '0 4px',
      borderRadius: 3,
      fontStyle: 'normal',
      color: '#fff',
      background: palette.primary.main,
    },
    '&:hover, &[data-chosen]': { borderColor: 'var(--ink)' },
    '&[data-chosen]': { background: 'var(--tint)', boxShadow: '0 0 0 1px var(--ink)' },
  },
  '& .node[data-side=left]': { flexDirection: 'row-reverse' },
  '& .node .toggle': {
    flex: '0 0 30px',
    display: 'grid',
    placeContent: 'center',
    color: 'var(--ink)',
    borderRadius: 7,
  },
  '& .node .toggle:hover': { background: 'var(--tint)' },
  '& .node.more': {
    color: 'var(--ink)',
    border: '1px dashed',
    borderColor: 'color-mix(in srgb, var(--ink) 45%, #fff)',
    background: '#fafbfc',
  },

  '& figcaption': { display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap: '4px 12px', marginTop: 8 },
  '& figcaption > span': { flex: '1 1 240px', fontSize: 12, color: palette.text.secondary },
  '& .tools': {
    display: 'flex',
    gap: 4,
    '& > *': { minWidth: 40, minHeight: 32 },
    [PHONE]: { order: -1, flex: '1 0 100%', '& > *': { flex: 1 } },
  },
  '& .for-touch': { display: 'none' },
  [`${PHONE}, (pointer: coarse)`]: { '& .for-touch': { display: 'inline' }, '& .for-mouse': { display: 'none' } },
  // The card stays on the screen while the stage's lower edge is off it.
  '& .card-place': { position: 'sticky', bottom: 0 },
  '& .card': {
    position: 'absolute',
    inset: 'auto 8px 8px',
    maxWidth: 480,
    margin: '0 auto',
    display: 'grid',
    gap: 6,
    padding: '10px 12px',
    borderRadius: 8,
    background: palette.background.paper,
    boxShadow: RAISED,
    '& h3': { margin: '0 32px 0 0', fontSize: 14 },
    '& .close': { position: 'absolute', top: 2, right: 2, minWidth: 40, height: 36, color: palette.text.secondary },
  },
}));
