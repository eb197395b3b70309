import { Failure } from '@/lib/backend/platform/core/failure';
import type { Wording } from '@/messages';

type Content = 'damaged' | 'locked' | 'scanned' | 'noText' | 'oldWord' | 'unsupported' | 'blank' | 'unpackable';
type Size = 'bomb' | 'tooHeavy' | 'tooLarge' | 'packedTooLarge' | 'unpacksTooLarge' | 'oldWorkbook' | 'tooLong' | 'tooManyPages';

export type Cause = Content | Size | 'outOfMemory' | 'outOfTime' | 'noRecogniser';

/** A file that cannot be read, and why, in its user's words. */
export class Unreadable extends Failure {
  constructor(
    readonly why: Cause,
    readonly values?: Wording['values'],
  ) {
    super('badInput', { key: `documents.${why}`, values });
  }
}

/** Whatever a library throws at a file means that the file is broken. */
export const asUnreadable = (error: unknown): Unreadable =>
  error instanceof Unreadable ? error : new Unreadable('damaged');
