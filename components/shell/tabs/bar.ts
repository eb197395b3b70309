import { styled } from '@mui/material/styles';
import { PHONE } from '@/components/ui/screens';

export const Bar = styled('nav')(({ theme: { palette } }) => ({
  display: 'flex',
  alignItems: 'center',
  height: 40,
  padding: '1px 12px 0',
  background: palette.background.paper,
  boxShadow: `0 1px ${palette.divider}`,
  // A phone has no room for it, and has its own way back.
  [PHONE]: { display: 'none' },
  '& [role=tablist]': {
    position: 'relative',
    display: 'flex',
    flex: 1,
    gap: 4,
    overflowX: 'auto',
    scrollbarWidth: 'none',
  },
  '& [role=tab]': {
    display: 'flex',
    flex: 'none',
    alignItems: 'center',
    height: 28,
    paddingLeft: 12,
    borderRadius: 5,
    fontSize: 13,
    color: palette.text.secondary,
    outlineOffset: -2,
    '&:hover': { background: palette.action.hover, textDecoration: 'none' },
    '&[aria-selected=true]': { color: palette.primary.main, background: '#f2f3f5', fontWeight: 600 },
  },
  '& .title': { maxWidth: 150, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  '& .close': { display: 'grid', placeItems: 'center', width: 26, height: 28, opacity: 0.7, '&:hover': { opacity: 1 } },
}));
