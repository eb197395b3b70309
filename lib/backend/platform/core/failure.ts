import type { FailureKind } from '@/lib/domain/failures';
import type { Wording } from '@/messages';
import { translatorFor } from './wording';

const NO_SPACE = ['ENOSPC', 'EDQUOT', 'SQLITE_FULL', '53100'];
// PostgreSQL's classes for a failed connection and a server that stops, starts or only reads. Some get no code.
const STORE_GONE = /^(08...|57P0.|53300|25006|SQLITE_(BUSY|READONLY|IOERR).*|STORE_UNREACHABLE)$/;
const CONNECTION_LOST = /^(Connection terminated|Client has encountered a connection error)/;

/** A refusal that its user can understand. The API answers with it, a command prints it, a job records it. */
export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    readonly wording: Wording = { key: `errors.${kind}` },
    /** The input field at fault, where there is one. */
    readonly field?: string,
  ) {
    super(translatorFor('en')(wording.key, wording.values));
  }
}

export class MustWait extends Failure {
  constructor(
    readonly seconds: number,
    wording: Wording,
  ) {
    super('tooFrequent', wording);
  }
}

/** Any thrown value as wording for an operator. */
export function wordingOf(error: unknown): Wording {
  return knownFailure(error)?.wording ?? { key: 'errors.unexpected', values: { reason: reasonOf(error) } };
}

/** The failure that was thrown, or the one that a full disk or a lost database amounts to. */
export function knownFailure(error: unknown): Failure | undefined {
  if (error instanceof Failure) return error;
  const { code = '', message = '' } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  if (NO_SPACE.includes(code)) return new Failure('diskFull');
  if (STORE_GONE.test(code) || CONNECTION_LOST.test(message)) return new Failure('storeDown');
  return undefined;
}

export function reasonOf(error: unknown): string {
  const { message, code } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return message || code || String(error);
}
