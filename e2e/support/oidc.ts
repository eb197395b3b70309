import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A certified OpenID provider on loopback. Its sign-in page takes any name; `outsider` is of another tenant. */
export async function startOidcProvider(callback: string) {
  const { default: Provider } = await import('oidc-provider');
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const provider = new Provider(issuer, {
    clients: [{ client_id: 'workbench', client_secret: 'oidc-secret', redirect_uris: [callback] }],
    pkce: { required: () => true },
    claims: { profile: ['name', 'tenant'] },
    features: { devInteractions: { enabled: false } },
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: () => ({ sub, name: '陈十', tenant: sub === 'outsider' ? 'theirs' : 'ours' }),
    }),
  });
  const serve = provider.callback();
  server.on('request', async (request, response) => {
    if (!request.url!.startsWith('/interaction/')) return serve(request, response);
    if (request.method === 'GET') {
      return response
        .setHeader('content-type', 'text/html')
        .end('<form method=post><input name=login><button>Go</button></form>');
    }
    const accountId = new URLSearchParams(await text(request)).get('login')!;
    const grant = new provider.Grant({ accountId, clientId: 'workbench' });
    grant.addOIDCScope('openid profile');
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  const config = {
    group: 'oidc',
    name: '统一门户',
    issuer,
    clientId: 'workbench',
    clientSecret: 'oidc-secret',
    claim: 'tenant=ours',
  };
  return { config, close: () => server.close().closeAllConnections() };
}
