import { Failure } from '@/lib/backend/platform/core/failure';
import { MINUTE } from '@/lib/domain/time';
import type { Wording } from '@/messages';

/** How long a service is left alone once it has said so. */
export const TOO_FAST_PAUSE = 10 * MINUTE;

/** The service wants nothing more for a while. That passes, so it never uses up a message's tries. */
export class TooFast extends Failure {
  constructor(wording: Wording) {
    super('serviceFailed', wording);
  }
}
