import { ALL_LINES } from './market';

/** Why a search may not show a notice that its user wants. Laid over the search, each change brings those into view. */
export const LEFT_OUT = {
  provinceOnly: { provinceOnly: 'true' },
  undated: { undated: 'true' },
  unwanted: { unwanted: 'true', preferred: undefined },
  works: { withWorks: 'true' },
  beyondIct: { ict: undefined, keyCode: String(ALL_LINES), keyCodes: undefined, withWorks: undefined },
};

export type LeftOutKind = keyof typeof LEFT_OUT;

export const LEFT_OUT_KINDS = Object.keys(LEFT_OUT) as LeftOutKind[];
