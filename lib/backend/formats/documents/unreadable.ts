import { Failure } from '@/lib/backend/platform/core/failure';

export type Cause = 'damaged' | 'locked' | 'scanned' | 'bomb' | 'tooHeavy' | 'oldWord' | 'unsupported' | 'blank';

/** A file that cannot be read, and why, in its user's words. */
export class Unreadable extends Failure {
  constructor(readonly why: Cause) {
    super('badInput', { key: `documents.${why}` });
  }
}

/** Whatever a library throws at a file means that the file is broken. */
export const asFailure = (error: unknown): Failure => (error instanceof Failure ? error : new Unreadable('damaged'));
