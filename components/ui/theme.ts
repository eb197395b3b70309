import { createTheme, css, darken, getContrastRatio, type Theme } from '@mui/material/styles';
import { Link } from './link';
import { PHONE } from './screens';

const SYSTEM_FONTS =
  '-apple-system, BlinkMacSystemFont, "Segoe UI", var(--latin-font, "PingFang SC"), "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';
const DARKEST_BACKDROP = '#ebebeb';
const WCAG_AA = 4.5;

/** Style sheets know each of these as a variable, such as `--muted`. */
const INKS = {
  text: '#1f2329',
  muted: '#5c636e',
  line: '#e5e7eb',
  edge: '#c9cdd4',
  page: '#f4f5f7',
  head: '#f7f8fa',
  link: '#1656c0',
  chosen: '#eaf1fd',
  good: '#237804',
  warn: '#a84d00',
  bad: '#c41d24',
};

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

/** The chosen colour marks only the logo, the current menu entry and a page's main button: red elsewhere reads as a loss. */
function buildTheme(colour: string): Theme {
  const accent = readableShade(colour);
  const { text, muted, line, edge, page, link, chosen, good, warn, bad } = INKS;
  const variables = Object.entries({ ...INKS, accent, brand: colour }).map(([name, ink]) => [`--${name}`, ink]);
  return createTheme({
    breakpoints: { values: { xs: 0, sm: 577, md: 900, lg: 1200, xl: 1600 } },
    palette: {
      primary: { main: link },
      error: { main: bad },
      warning: { main: warn, light: '#f59e0b' },
      success: { main: good },
      info: { main: link },
      text: { primary: text, secondary: muted },
      background: { default: page },
      divider: line,
    },
    motion: { reducedMotion: 'system' },
    shape: { borderRadius: 6 },
    typography: {
      fontFamily: SYSTEM_FONTS,
      h1: { fontSize: 19, fontWeight: 600, lineHeight: 1.45 },
      h2: { fontSize: 15, fontWeight: 600, lineHeight: 1.5 },
      h3: { fontSize: 14, fontWeight: 600, lineHeight: 1.5 },
      body1: { fontSize: 14, lineHeight: 1.6 },
      body2: { fontSize: 13, lineHeight: 1.55 },
      button: { fontSize: 14, fontWeight: 400, textTransform: 'none' },
    },
    // `css` writes a style out once, where an object would be written out for every element.
    components: {
      MuiCssBaseline: { styleOverrides: { ':root': Object.fromEntries(variables) } },
      MuiButtonBase: { defaultProps: { LinkComponent: Link, disableRipple: true } },
      MuiButton: {
        defaultProps: { disableElevation: true },
        styleOverrides: {
          root: {
            variants: [
              {
                props: {},
                style: css({
                  minWidth: 0,
                  lineHeight: '22px',
                  whiteSpace: 'nowrap',
                  '&:hover': { textDecoration: 'none' },
                  [PHONE]: { minHeight: 40 },
                }),
              },
              {
                props: { variant: 'contained', color: 'primary' },
                style: css({ backgroundColor: accent, '&:hover': { backgroundColor: darken(accent, 0.15) } }),
              },
              {
                props: { variant: 'outlined', color: 'primary' },
                style: css({
                  color: text,
                  borderColor: edge,
                  backgroundColor: '#fff',
                  '&:hover': { borderColor: muted },
                }),
              },
            ],
          },
        },
      },
      MuiCard: { styleOverrides: { root: css({ overflow: 'visible', borderRadius: 8 }) } },
      MuiAlert: {
        styleOverrides: {
          root: { alignItems: 'center', padding: '0 12px', '& a': { color: 'inherit', textDecoration: 'underline' } },
          icon: { marginRight: 8, fontSize: 18 },
          message: { flex: 1, overflow: 'visible' },
          action: { margin: 0, paddingTop: 0 },
        },
      },
      MuiChip: {
        styleOverrides: {
          root: css({
            height: 26,
            backgroundColor: '#eceef2',
            [PHONE]: { height: 32 },
            '&:hover': { textDecoration: 'none' },
            '&[aria-current]': { color: link, backgroundColor: chosen, boxShadow: 'inset 0 0 0 1px #b4cbf2' },
          }),
          label: { padding: '0 10px' },
        },
      },
    },
  });
}
