import type { Services } from '@/lib/backend/platform/services';
import type { ProviderName } from '@/lib/domain/sign-on';

/** Who a provider says that somebody is. */
export interface Identity {
  provider: ProviderName;
  /** The app, company or issuer within which the ids mean something. */
  realm: string;
  /** Every id that the provider has for them, the one to keep first. Never a phone or an e-mail address. */
  subjects: [string, ...string[]];
  nickname: string | null;
}

interface Visit {
  callback: string;
  state: string;
  /** Known only to the server and bound to one browser: for PKCE and the nonce. */
  verifier: string;
}

export interface Return extends Visit {
  code: string;
  iss?: string;
  bridge?: boolean;
}

/** A provider that has been set up. */
export interface Connection {
  realm: string;
  /** In place of the provider's usual name. */
  name?: string;
  address(visit: Visit & { inApp: boolean }): string | Promise<string>;
  /** Spends the code. It refuses whoever is not of our company. */
  identify(returned: Return): Promise<Pick<Identity, 'subjects' | 'nickname'>>;
}

export interface Provider {
  /** The config group that switches it on. */
  group: string;
  hosts(services: Services): Promise<{ browserHosts: string[]; serverHosts: string[] }>;
  /** Null until an administrator has set it up. */
  connect(services: Services): Promise<Connection | null>;
}
