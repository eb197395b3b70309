import type { z } from 'zod';
import type { Actor } from './actor';
import type { Client } from './sessions';
import type { Services } from '@/lib/backend/platform/services';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { StoredFile } from '@/lib/backend/platform/files/store';
import type { Call } from '@/lib/contract/call';
import type { Locale } from '@/lib/domain/locales';
import type { Instant } from '@/lib/domain/time';

export interface RequestContext extends Services {
  now: Instant;
  client: Client;
  /** Where the caller reached the workbench, as they say. Only for links that go back to them. */
  origin: string;
  /** The secret of an `Authorization: Bearer` header. */
  bearer?: string;
  /** The `Range` header, for downloads. */
  range?: string;
  /** The caller's language. */
  locale: Locale;
  /** Translates into the caller's language. */
  t: Translate;
}

export interface ActorContext extends RequestContext {
  actor: Actor;
}

type ContextOf<C extends Call> = (C['access'] extends 'public'
  ? RequestContext & { actor: Actor | null }
  : ActorContext) &
  (C extends { upload: object } ? { file: StoredFile } : unknown);

type Result<C extends Call> = C['output'] extends z.ZodType ? z.input<C['output']> : Response;

/** One function for each call. By the time it runs, the caller is permitted and the input is valid. */
export type Handlers<Table extends Record<keyof Table, Call>> = {
  [Route in keyof Table]: (
    input: z.output<Table[Route]['input']>,
    context: ContextOf<Table[Route]>,
  ) => Promise<Result<Table[Route]>>;
};
