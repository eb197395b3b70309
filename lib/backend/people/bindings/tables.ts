import type { Identity } from '@/lib/backend/people/providers/provider';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Flag } from '@/lib/backend/platform/store/schema';
import type { ProviderName } from '@/lib/domain/sign-on';
import type { Instant } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    bindings: {
      userId: string;
      provider: ProviderName;
      subject: string;
      /** Null until its first use. */
      realm: string | null;
      nickname: string | null;
      /** By an administrator, not by its user. */
      entered: Flag;
      boundAt: Instant;
    };
    signOnAttempts: {
      id: string;
      provider: ProviderName;
      callback: string;
      next: string;
      own: Flag;
      /** `held` has an identity that waits for its account. A spent one still tells where it was going. */
      step: 'begun' | 'held' | 'spent';
      identity: Json<Identity> | null;
      expiresAt: Instant;
    };
  }
}
