import { createTheme, darken, getContrastRatio, type Theme } from '@mui/material/styles';
import { Link } from './link';
import { PHONE, PRINT } from './screens';

const SYSTEM_FONTS =
  '-apple-system, BlinkMacSystemFont, "Segoe UI", var(--latin-font, "PingFang SC"), "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';
const [TEXT, MUTED, LINE, PAGE] = ['#1f2329', '#5c636e', '#e5e7eb', '#f4f5f7'];
const [INFO, SUCCESS, WARNING, ERROR] = ['#0958d9', '#237804', '#a84d00', '#c41d24'];
const DARKEST_BACKDROP = '#ebebeb';
const WCAG_AA = 4.5;

/** The lightest shade of a colour that is readable as text on our backdrops, and under white text. */
export function readableShade(colour: string): string {
  let shade = colour;
  for (let step = 1; getContrastRatio(shade, DARKEST_BACKDROP) < WCAG_AA; step++) shade = darken(colour, step / 50);
  return shade;
}

const themes = new Map<string, Theme>();

/** Built once for each of the offered colours. */
export function themeFor(colour: string): Theme {
  const theme = themes.get(colour) ?? buildTheme(colour);
  themes.set(colour, theme);
  return theme;
}

/** `primary.light` is the chosen colour itself, for decoration. Text and buttons use `primary.main`. */
function buildTheme(colour: string): Theme {
  const main = readableShade(colour);
  return createTheme({
    breakpoints: { values: { xs: 0, sm: 577, md: 900, lg: 1200, xl: 1600 } },
    palette: {
      primary: { main, light: colour, contrastText: '#fff' },
      error: { main: ERROR },
      warning: { main: WARNING },
      success: { main: SUCCESS },
      info: { main: INFO },
      text: { primary: TEXT, secondary: MUTED },
      background: { default: PAGE },
      divider: LINE,
    },
    motion: { reducedMotion: 'system' },
    shape: { borderRadius: 6 },
    typography: {
      fontFamily: SYSTEM_FONTS,
      h1: { fontSize: 20, fontWeight: 600, lineHeight: 1.45 },
      h2: { fontSize: 16, fontWeight: 600, lineHeight: 1.5 },
      h3: { fontSize: 14, fontWeight: 600, lineHeight: 1.5 },
      body1: { fontSize: 14, lineHeight: 1.6 },
      body2: { fontSize: 13, lineHeight: 1.55 },
      button: { fontSize: 14, fontWeight: 500, textTransform: 'none' },
    },
    components: {
      MuiCssBaseline: {
        styleOverrides: {
          // What the CSS modules know of the theme.
          ':root': {
            '--accent': main,
            '--text': TEXT,
            '--muted': MUTED,
            '--line': LINE,
            '--page': PAGE,
            '--link': INFO,
            '--bad': ERROR,
            '--warn': WARNING,
            '--good': SUCCESS,
          },
          // A Chinese font would set English quotation marks at full width.
          'html:lang(en)': { '--latin-font': 'Roboto, Arial' },
          body: { overflowWrap: 'anywhere' },
          // The baseline's `inherit` stops at the browser's own wrapper inside a details element.
          'details > *': { boxSizing: 'border-box' },
          'body[data-busy]::before': {
            content: '""',
            position: 'fixed',
            zIndex: 2000,
            top: 0,
            left: 0,
            width: '94%',
            height: 3,
            transformOrigin: 'left',
            background: colour,
            animation: 'busy 12s 0.1s cubic-bezier(0, 0.9, 0.2, 1) both',
          },
          '@keyframes busy': { from: { transform: 'scaleX(0)' } },
          a: { color: main, textDecoration: 'none', '&:hover': { textDecoration: 'underline' } },
          'p a': { textDecoration: 'underline', textUnderlineOffset: 3 },
          mark: { color: 'inherit', background: '#ffec99', borderRadius: 2 },
          ':focus-visible, .MuiButtonBase-root.Mui-focusVisible': { outline: `2px solid ${main}`, outlineOffset: 1 },
          'body:not([data-script]) .needs-script': { visibility: 'hidden' },
          [PRINT]: { '.no-print': { display: 'none !important' } },
        },
      },
      MuiButtonBase: { defaultProps: { LinkComponent: Link, disableRipple: true } },
      MuiButton: {
        defaultProps: { disableElevation: true },
        styleOverrides: {
          root: { whiteSpace: 'nowrap', '&:hover': { textDecoration: 'none' }, [PHONE]: { minHeight: 40 } },
        },
      },
    },
  });
}
