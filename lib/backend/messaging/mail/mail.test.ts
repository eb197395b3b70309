import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { PNG, uploadOf } from '@/lib/backend/messaging/editor-images/testing/images';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { mailAddresses } from '@/lib/contract/mail';
import { MINUTE } from '@/lib/domain/time';
import { startSmtpServer } from './testing/smtp';

test('addresses are read as people paste them', () => {
  expect(mailAddresses.parse('张 三 <a@example.com>；b＠example.com c@example.com，\r\na@example.com')).toEqual([
    'a@example.com',
    'b@example.com',
    'c@example.com',
  ]);
  expect(mailAddresses.safeParse('a@example.com; 李四').success).toBe(false);
});

describeOnBothDatabases('e-mail', (dialect) => {
  const { workbench, admin } = sharedWorkbench(dialect, () => ({ LOG_LEVEL: 'silent' }));
  let smtp: Awaited<ReturnType<typeof startSmtpServer>>;
  const setUp = (changes = {}) => admin.call('POST /sysConfig/edit', { ...smtp.config, ...changes });
  const mailOf = (id: string) => admin.call('GET /email/content', { id });
  async function send(to = 'a@example.com', content = '正文', subject = '周报') {
    const { ids } = await admin.call('POST /email/send', { to, subject, content });
    await workbench.runJobs();
    return mailOf(ids[0]!);
  }
  beforeEach(async () => {
    smtp = await startSmtpServer();
    await setUp();
  });
  afterEach(() => smtp.stop());

  test('arrives with its images and a text part, and its subject adds no header', async () => {
    const { url } = await admin.call('POST /editor/upload', uploadOf('图.png', PNG));
    const content = `<p>见<a href="https://example.com/a">公告</a></p><img src="${url}">`;
    expect(await send('a@example.com', content, '本周标讯\r\nBcc: x@example.com')).toMatchObject({ status: 'sent' });
    const [mail] = smtp.received;
    expect(mail).toMatchObject({ from: { name: '标讯工作台' }, subject: '本周标讯 Bcc: x@example.com' });
    expect(mail!.text).toContain('见公告 (https://example.com/a)');
    expect(mail!.html).toContain(`cid:${url.split('/').at(-1)}`);
    expect(Buffer.from(mail!.attachments[0]!.content as ArrayBuffer)).toEqual(PNG);
  });

  test('one unknown recipient fails alone', async () => {
    await send('nobody@example.com, b@example.com');
    expect(smtp.received.map(({ to }) => to![0]!.address)).toEqual(['b@example.com']);
    const { rows } = await admin.call('GET /email/page', { searchStatus: 'failed', searchValue: 'NOBODY' });
    expect(rows).toMatchObject([{ problem: expect.stringContaining('No such mailbox') }]);
  });

  test('waits for a busy or dead server, says why, and then goes by itself', async () => {
    smtp.state.busy = true;
    const first = await send();
    expect(first).toMatchObject({ status: 'queued', problem: expect.stringContaining('451') });
    await smtp.stop();
    const second = await send();
    expect(second).toMatchObject({ status: 'queued', problem: expect.stringContaining('连不上') });
    smtp = await startSmtpServer();
    await setUp();
    workbench.clock.time += MINUTE;
    await workbench.runJobs();
    expect([await mailOf(first.id), await mailOf(second.id)]).toMatchObject([{ status: 'sent' }, { status: 'sent' }]);
    expect(smtp.received).toHaveLength(2);
  });

  test('a rate limit that comes as 550 is waited out', async () => {
    smtp.state.limited = true;
    const { id, status } = await send();
    expect(status).toBe('queued');
    smtp.state.limited = false;
    workbench.clock.time += 11 * MINUTE;
    await workbench.runJobs();
    expect(await mailOf(id)).toMatchObject({ status: 'sent' });
  });

  test('a wrong password is named but never shown, and the mail can be sent again, once', async () => {
    await setUp({ password: 'mistyped-secret' });
    const { id, problem } = await send();
    expect(problem).toContain('账号或密码');
    for (const table of ['mails', 'jobs', 'operations', 'config'] as const) {
      expect(JSON.stringify(await workbench.db.selectFrom(table).selectAll().execute())).not.toContain('-secret');
    }
    await setUp();
    await admin.call('POST /email/resend', { id });
    expect((await admin.send('POST /email/resend', { id })).status).toBe(409);
    await workbench.runJobs();
    expect(smtp.received).toHaveLength(1);
  });

  test('is not sent in the clear unless that is allowed, nor without a server', async () => {
    await setUp({ requireTls: true });
    expect(await send()).toMatchObject({ status: 'failed', problem: expect.stringContaining('加密') });
    await admin.call('POST /sysConfig/reset', { group: 'mail' });
    await expect(send()).rejects.toThrow('尚未配置');
    expect(smtp.received).toEqual([]);
  });
});
