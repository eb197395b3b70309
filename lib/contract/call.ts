import type { z } from 'zod';
import type { Permission } from './permissions';

/** Who may make a call or open a page: anyone, any signed-in user, or the holders of one permission. */
export type Access = 'public' | 'signedIn' | Permission;

export interface Call {
  summary: string;
  access: Access;
  /** Path parameters, with the query of a GET or DELETE, or the body of a POST, as one object. */
  input: z.ZodType;
  /** The reply's `data`. A `download` answers with bytes in place of the envelope. */
  output: z.ZodType | 'download';
  /** A user who must change their password may make the call before they have. */
  beforePasswordChange?: true;
  /** A session that still owes its second factor may make the call. */
  beforeSecondFactor?: true;
  /** The call changes something, and goes into the operation log. A `GET …/detail` beside it shows what changed. */
  logged?: true;
  /** The reply's `token` starts a session. The web tier moves it into the cookie. */
  startsSession?: true;
  /** The web tier adds `browserToken` to the input, as it does for a call that starts a session. */
  takesBrowserToken?: true;
  /** The body is a multipart form with one file, which is stored before the handler runs. */
  upload?: { maxBytes: number };
  /** Raises the limit on a JSON body from 1 MB. */
  maxJsonBytes?: number;
}

export type Method = 'GET' | 'POST' | 'DELETE';

/** Calls are keyed by method and path, so a client needs nothing but their types. */
export type Calls = Record<`${Method} /${string}`, Call>;

export interface Envelope<Data> {
  success: boolean;
  code: number;
  message: string;
  data: Data;
  /** On refused input: what is wrong with each field. */
  fields?: Record<string, string>;
  /** On a slowed call: the seconds until it may be made again. */
  retryAfter?: number;
}
