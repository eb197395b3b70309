import { reasonOf } from '@/lib/backend/platform/core/failure';
import type { Wording } from '@/messages';

export type FetchFaultKind =
  | 'privateNetwork'
  | 'robots'
  | 'robotsUnreadable'
  | 'timedOut'
  | 'tooLarge'
  | 'redirects'
  | 'badAddress'
  | 'unknownHost'
  | 'certificate'
  | 'incompleteChain'
  | 'unreachable'
  | 'notAFile'
  | 'busy';

/** A request that was not allowed, or that brought no whole reply. */
export class FetchFault extends Error {
  constructor(
    readonly kind: FetchFaultKind,
    readonly detail: string | number = '',
  ) {
    super(`${kind}: ${detail}`);
    this.name = 'FetchFault';
  }

  get wording(): Wording {
    return { key: `collect.faults.${this.kind}`, values: { detail: this.detail } };
  }
}

/** `fetch` says only "fetch failed". What happened is at the end of its causes. */
export function networkFault(error: unknown, url: URL): FetchFault {
  if (error instanceof FetchFault) return error;
  const { cause, code = '' } = error as NodeJS.ErrnoException;
  if (cause) return networkFault(cause, url);
  if (/^(?:ENOTFOUND|EAI_AGAIN)$/.test(code)) return new FetchFault('unknownHost', url.hostname);
  if (/^UNABLE_TO_(?:VERIFY_LEAF|GET_ISSUER)/.test(code)) return new FetchFault('incompleteChain', url.host);
  if (/CERT|SSL|TLS/.test(code)) return new FetchFault('certificate', code);
  return new FetchFault('unreachable', reasonOf(error).slice(0, 120));
}
