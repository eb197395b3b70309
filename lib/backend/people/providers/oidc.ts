import * as client from 'openid-client';
import { z } from 'zod';
import { addressEntry, secretEntry, textEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';
import { readConfig } from '@/lib/backend/platform/config/store';
import { Failure } from '@/lib/backend/platform/core/failure';
import { sha256 } from '@/lib/backend/platform/core/ids';
import type { Settings } from '@/lib/backend/platform/core/settings';
import { exchange } from '@/lib/backend/platform/outside/exchange';
import { says } from '@/lib/contract/fields';
import type { Provider } from './provider';
import { LIMITS, refusal, refusalFor, unreachable, type Causes } from './service-call';

export const oidcConfig = {
  name: 'oidc',
  title: 'signOn.oidc.title',
  entries: {
    name: textEntry({ label: 'signOn.oidc.name', help: 'signOn.oidc.nameHelp', initial: '' }),
    issuer: addressEntry({ label: 'signOn.oidc.issuer', help: 'signOn.oidc.issuerHelp', initial: '' }),
    clientId: textEntry({ label: 'signOn.oidc.clientId', help: 'signOn.oidc.clientIdHelp', initial: '' }),
    clientSecret: secretEntry({ label: 'signOn.oidc.clientSecret', help: 'signOn.oidc.clientSecretHelp' }),
    claim: {
      ...textEntry({ label: 'signOn.oidc.claim', help: 'signOn.oidc.claimHelp', initial: '' }),
      schema: z
        .string()
        .trim()
        .max(500)
        .regex(/^$|^[^=\s]+=\S/, says('signOn.oidc.badClaim')),
    },
  },
} satisfies ConfigGroup;

const CAUSES: Causes = { stale: ['invalid_grant'], credentials: ['invalid_client', 'unauthorized_client'] };

/** The library's requests go the way of all others: through the proxy, and into no private network unasked. */
function fetchBy(settings: Settings): client.CustomFetch {
  return async (url, { method, headers, body }) => {
    const request = { url, headers, method: method as 'GET' | 'POST', body: body?.toString() };
    const reply = await exchange(settings, request, LIMITS).catch((error: unknown) => {
      throw unreachable(new URL(url).host, error);
    });
    return new Response(Buffer.from(reply.body), {
      status: reply.status,
      headers: reply.headers as Record<string, string>,
    });
  };
}

function explain(error: unknown): never {
  const { cause, code = '', status } = error as { cause?: unknown; code?: string; status?: number };
  if (error instanceof Failure) throw error;
  if (cause instanceof Failure) throw cause;
  if (error instanceof client.ResponseBodyError) throw refusalFor(CAUSES, error.error);
  throw status === 401 ? refusal('credentials', status) : refusal('refused', code);
}

/** The standard's default is Basic, but not every provider takes it. */
function authenticateWith(secret: string): client.ClientAuth {
  return (server, ...rest) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
    return (takesBasic ? client.ClientSecretBasic : client.ClientSecretPost)(secret)(server, ...rest);
  };
}

export const oidc: Provider = {
  group: oidcConfig.name,
  async hosts(services) {
    const host = URL.parse((await readConfig(services, oidcConfig)).issuer)?.host;
    return { browserHosts: host ? [host] : [], serverHosts: host ? [host] : [] };
  },
  async connect(services) {
    const { name, issuer, clientId, clientSecret, claim } = await readConfig(services, oidcConfig);
    if (!issuer || !clientId || !clientSecret) return null;
    const discover = (): Promise<client.Configuration> =>
      client
        .discovery(new URL(issuer), clientId, undefined, authenticateWith(clientSecret), {
          [client.customFetch]: fetchBy(services.settings),
          execute: /^http:/i.test(issuer) ? [client.allowInsecureRequests] : [],
        })
        .catch((error: Error) => {
          throw error.cause instanceof Failure
            ? error.cause
            : new Failure('serviceFailed', { key: 'signOn.problems.noDiscovery' });
        });
    return {
      realm: issuer.replace(/\/(?:\.well-known\/.*)?$/, ''),
      name: name || undefined,
      async address({ callback, state, verifier }) {
        return client.buildAuthorizationUrl(await discover(), {
          redirect_uri: callback,
          scope: 'openid profile',
          state,
          nonce: sha256(`nonce:${verifier}`),
          code_challenge: await client.calculatePKCECodeChallenge(verifier),
          code_challenge_method: 'S256',
        }).href;
      },
      async identify({ callback, code, state, iss, verifier }) {
        const server = await discover();
        // There is only one issuer, so a reply that names none cannot be another's.
        const returned = new URL(
          `${callback}?${new URLSearchParams({ code, state, iss: iss ?? server.serverMetadata().issuer })}`,
        );
        const checks = { pkceCodeVerifier: verifier, expectedState: state, expectedNonce: sha256(`nonce:${verifier}`) };
        const tokens = await client.authorizationCodeGrant(server, returned, checks).catch(explain);
        const stated = tokens.claims();
        if (!stated) throw refusal('refused', 'id_token');
        // Many providers keep the name out of the token.
        const profile = await client.fetchUserInfo(server, tokens.access_token, stated.sub).catch(() => null);
        const claims = { ...profile, ...stated };
        const [key = '', value] = claim.split(/=(.*)/);
        if (key && ![claims[key]].flat().map(String).includes(String(value))) throw refusal('outsider');
        return { subjects: [claims.sub], nickname: typeof claims.name === 'string' ? claims.name : null };
      },
    };
  },
};
