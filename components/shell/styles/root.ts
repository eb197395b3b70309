import { styled, alpha } from '@mui/material/styles';
import { PHONE, PRINT, UNSEEN } from '@/components/ui/screens';
import { header } from './header';
import { HEADER_HEIGHT, side } from './side';

/** Style sheets alone lay the frame out for each device and setting, so it is right before script arrives. */
export const Root = styled('div')(({ theme }) => {
  const { palette } = theme;
  return [
    {
      '--nav': palette.background.paper,
      '--nav-text': palette.text.primary,
      '--nav-line': palette.divider,
      '--nav-hover': palette.action.hover,
      '--nav-marked': alpha(palette.primary.light, 0.09),
      '--nav-marked-text': palette.primary.main,
      '&[data-nav=dark]': {
        '--nav': '#1c2333',
        '--nav-text': '#dfe3ea',
        '--nav-line': '#1c2333',
        '--nav-hover': '#ffffff14',
        '--nav-marked': palette.primary.main,
        '--nav-marked-text': '#fff',
        '& .side :focus-visible, & .top-menu .flyout > * > summary:focus-visible': { outlineColor: '#8fb8ff' },
      },
      '& > .menu-toggle, & > .skip:not(:focus)': { ...UNSEEN, position: 'fixed', top: 0 },
      '& > .menu-toggle:focus-visible ~ .frame .menu-button': { outline: `2px solid ${palette.primary.main}` },
      '& > .skip:focus': { position: 'fixed', zIndex: 2000, top: 8, left: 8, padding: '8px 16px', background: '#fff' },
      '& > .frame': { display: 'flex', minHeight: '100vh' },
      '& .column': { display: 'flex', flex: 1, flexDirection: 'column', minWidth: 0 },
      '& .content': {
        flex: 1,
        width: '100%',
        margin: '0 auto',
        padding: '20px var(--gutter) 0',
        [PHONE]: { paddingTop: 12 },
      },
      '& main:focus': { outline: 0 },
      '&[data-width=Fixed][data-layout=sidemenu] .content': { maxWidth: 1460 },
      '&[data-width=Fixed][data-layout=topmenu] .content': { maxWidth: 1248 },
      '& .brand': {
        display: 'flex',
        flex: 'none',
        alignItems: 'center',
        gap: 10,
        height: HEADER_HEIGHT,
        padding: '0 8px 0 18px',
        fontSize: 16,
        fontWeight: 600,
        lineHeight: 1.2,
        color: 'inherit',
        '&:hover': { textDecoration: 'none' },
        '& svg': { flex: 'none', fill: palette.primary.light },
      },
      '& .crumbs': { minWidth: 0, overflow: 'hidden', color: palette.text.secondary },
      '& .crumbs ol': { display: 'flex', margin: 0, padding: 2, listStyle: 'none', whiteSpace: 'nowrap' },
      '& .crumbs li + li::before': { content: '"/"', margin: '0 8px', color: '#b0b5bd' },
      '& .crumbs a': { color: 'inherit' },
      '& .crumbs [aria-current]': { color: palette.text.primary },
      '& .content > .crumbs': { margin: '-6px -2px 6px', fontSize: 13 },
      '& .footer': { padding: '28px 16px 20px', fontSize: 12, textAlign: 'center', color: palette.text.secondary },
      [PRINT]: { '& > .frame, & .column': { display: 'block', minHeight: 0 }, '& .content': { padding: 0 } },
    },
    side,
    header(theme),
  ];
});
