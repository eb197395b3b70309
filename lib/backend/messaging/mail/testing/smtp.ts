import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

const ACCOUNT = { from: 'workbench@example.com', password: 'smtp-secret-1' };

const refusal = (responseCode: number, message: string) => Object.assign(new Error(message), { responseCode });

/** A real SMTP server on the loopback address. It knows no `nobody@…`. `config` is the input of `POST /sysConfig/edit`. */
export async function startSmtpServer(wantedPort = 0, tls?: { key: Buffer; cert: Buffer; secure: boolean }) {
  const received: Email[] = [];
  const state = { busy: false, limited: false };
  const server = new SMTPServer({
    ...(tls ?? { disabledCommands: ['STARTTLS'], allowInsecureAuth: true }),
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      username === ACCOUNT.from && password === ACCOUNT.password
        ? done(null, { user: username })
        : done(refusal(535, `Wrong password ${password}`)),
    onRcptTo({ address }, _session, done) {
      if (state.limited) return done(refusal(550, 'Sender frequency limited'));
      if (state.busy) return done(refusal(451, 'Try again later'));
      done(address.startsWith('nobody@') ? refusal(550, 'No such mailbox') : undefined);
    },
    async onData(stream, _session, done) {
      const whole = await buffer(stream).catch(() => null);
      if (!whole) return;
      received.push(await PostalMime.parse(whole));
      done();
    },
  });
  // A client that is killed resets its connection.
  server.on('error', () => undefined);
  server.listen(wantedPort, '127.0.0.1');
  await once(server.server, 'listening');
  const { port } = server.server.address() as AddressInfo;
  const config = { group: 'mail', host: '127.0.0.1', port, requireTls: !!tls, ...ACCOUNT };
  return { received, state, config, stop: () => new Promise<void>((resolve) => server.close(() => resolve())) };
}
