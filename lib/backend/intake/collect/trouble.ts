import { wordingOf } from '@/lib/backend/platform/core/failure';
import { PortalFault } from '@/lib/backend/intake/sources/model/fault';
import type { Wording } from '@/messages';
import { FetchFault, type FetchFaultKind } from '@/lib/backend/platform/outside/fault';

export interface Trouble {
  /** `passing` may be gone in a moment, `lasting` will not be, and `turnedAway` means that the site wants no more. */
  nature: 'passing' | 'lasting' | 'turnedAway';
  wording: Wording;
}

const LASTING: FetchFaultKind[] = [
  'privateNetwork',
  'robots',
  'tooLarge',
  'redirects',
  'badAddress',
  'certificate',
  'incompleteChain',
  'notAFile',
];

function natureOf({ kind, detail }: PortalFault): Trouble['nature'] {
  if (kind === 'blocked' || kind === 'captcha' || kind === 'challenge') return 'turnedAway';
  return kind === 'layoutChanged' || kind === 'tooWide' || (kind === 'refused' && /^HTTP 4(?!08)/.test(detail))
    ? 'lasting'
    : 'passing';
}

/** Whatever fetching or parsing threw, in plain words. */
export function troubleOf(error: unknown): Trouble {
  if (error instanceof PortalFault) return { nature: natureOf(error), wording: error.wording };
  if (!(error instanceof FetchFault)) return { nature: 'passing', wording: wordingOf(error) };
  return { nature: LASTING.includes(error.kind) ? 'lasting' : 'passing', wording: error.wording };
}
