import type { SendMailOptions } from 'nodemailer';
import { Failure, reasonOf } from '@/lib/backend/platform/core/failure';
import { Hopeless } from '@/lib/backend/platform/jobs/job';
import { SECOND } from '@/lib/domain/time';
import type { MailServer } from './config';
import { TooFast } from '@/lib/backend/platform/outside/too-fast';

// 994 is what NetEase's company mail uses.
const TLS_PORTS = [465, 994];

// QQ and Tencent mail give a rate limit the code of a lasting refusal, 550.
const RATE_LIMIT = /frequency limit|rate limit/i;

/** Throws `Hopeless` when the server has refused for good, and a `Failure` when another try may work. */
export async function sendBySmtp(server: MailServer, message: SendMailOptions): Promise<void> {
  const { host, port, user, from, password, requireTls } = server;
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    host,
    port,
    secure: TLS_PORTS.includes(port),
    requireTLS: requireTls,
    tls: { rejectUnauthorized: requireTls },
    auth: password ? { user: user || from, pass: password } : undefined,
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: 60 * SECOND,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  try {
    await transport.sendMail(message);
  } catch (error) {
    throw explain(error, server);
  } finally {
    transport.close();
  }
}

function explain(error: unknown, { host, port, password }: MailServer): Error {
  const { code, responseCode = 0 } = error as { code?: string; responseCode?: number };
  const said = reasonOf(error);
  const values = {
    server: `${host}:${port}`,
    reason: (password ? said.replaceAll(password, '***') : said).slice(0, 300),
  };
  if (responseCode >= 400 && RATE_LIMIT.test(said)) return new TooFast({ key: 'mail.problem.busy', values });
  if (responseCode >= 400 && responseCode < 500)
    return new Failure('serviceFailed', { key: 'mail.problem.busy', values });
  if (code === 'EAUTH') return new Hopeless({ key: 'mail.problem.signIn', values });
  if (code === 'ETLS' || /certificate|SSL routines/i.test(said))
    return new Hopeless({ key: 'mail.problem.tls', values });
  if (responseCode >= 500) return new Hopeless({ key: 'mail.problem.refused', values });
  return new Failure('serviceFailed', { key: 'mail.problem.unreachable', values });
}
