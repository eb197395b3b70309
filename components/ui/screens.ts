/** The three device classes, as media queries. */
export const PHONE = '@media (max-width: 576px)';
export const NOT_PHONE = '@media (min-width: 576.02px)';
export const TABLET = '@media (min-width: 576.02px) and (max-width: 1199.98px)';
export const NOT_DESKTOP = '@media (max-width: 1199.98px)';
export const DESKTOP = '@media (min-width: 1200px)';

export function mediaQuery(rule: string): MediaQueryList {
  return window.matchMedia(rule.replace('@media ', ''));
}

/** Read by screen readers and reached by the keyboard, but not seen. */
export const UNSEEN = {
  position: 'absolute',
  width: '1px',
  height: '1px',
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} as const;

/** At most this many lines, then an ellipsis. */
export function clamp(lines: number): Record<string, string | number> {
  return { display: '-webkit-box', WebkitBoxOrient: 'vertical', WebkitLineClamp: lines, overflow: 'hidden' };
}
