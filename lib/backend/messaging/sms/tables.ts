import type { Json } from '@/lib/backend/platform/core/json';
import type { SmsRow } from '@/lib/contract/sms';
import type { Wording } from '@/messages';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    smsMessages: Omit<SmsRow, 'problem'> & {
      problem: Json<Wording> | null;
      /** Keyed with WORKBENCH_KEY, as a plain hash of six digits hides nothing. */
      codeHash: string | null;
      guesses: number;
    };
  }
}
