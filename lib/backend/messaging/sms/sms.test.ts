import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { DAY, MINUTE } from '@/lib/domain/time';
import { signature } from './aliyun';
import { SMS_CONFIG, startAliyun } from './testing/aliyun';

test("the signature matches Aliyun's published example", () => {
  const parameters = {
    ...{ AccessKeyId: 'testId', Action: 'SendSms', Format: 'XML', OutId: '123', PhoneNumbers: '15300000001' },
    ...{ RegionId: 'cn-hangzhou', SignName: '阿里云短信测试专用', SignatureMethod: 'HMAC-SHA1', Version: '2017-05-25' },
    ...{ SignatureNonce: '45e25e9b-0a6f-4070-8c85-2956eda1b466', SignatureVersion: '1.0' },
    ...{ TemplateCode: 'SMS_71390007', TemplateParam: '{"customer":"test"}', Timestamp: '2017-07-12T02:42:19Z' },
  };
  expect(signature('GET', parameters, 'testSecret')).toBe('zJDF+Lrzhj/ThnlvIToysFRq6t4=');
});

describeOnBothDatabases('text messages', (dialect) => {
  let aliyun: Awaited<ReturnType<typeof startAliyun>>;
  beforeAll(async () => void (aliyun = await startAliyun()));
  afterAll(() => aliyun.stop());
  const { workbench, admin, logIn, codeFor } = sharedWorkbench(dialect, () => ({ ALIYUN_SMS_URL: aliyun.url }));
  beforeEach(async () => {
    aliyun.state.reply = null;
    await admin.call('POST /sysConfig/edit', { ...SMS_CONFIG, dailyLimit: 500 });
  });

  const password = 'Chosen-pass-2';
  const ask = (phone: string, purpose = 'resetPassword') =>
    workbench.visitor.send('POST /sms/sendCode', { phone, purpose });
  const reset = (phone: string, verifyCode: string) =>
    workbench.visitor.send('POST /web/resetPassword', { phone, verifyCode, password });
  async function codeSentTo(phone: string, purpose?: string) {
    workbench.clock.time += MINUTE;
    expect((await ask(phone, purpose)).success).toBe(true);
    await workbench.runJobs();
    return aliyun.sent.findLast((message) => message.phone === phone)!.code;
  }

  test('a code resets a password once, and ends the old sessions', async () => {
    const user = await workbench.signIn('sales');
    const code = await codeSentTo(user.phone);
    const fullWidth = code.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
    expect((await reset(user.phone, ` ${fullWidth}`)).success).toBe(true);
    expect((await reset(user.phone, code)).fields).toHaveProperty('verifyCode');
    expect(await codeFor(user.token)).toBe(1011006);
    expect((await logIn(user.phone, password)).data.companyUser.mustChangePassword).toBe(false);
    const stored = await workbench.db.selectFrom('smsMessages').selectAll().execute();
    expect(stored.flatMap(Object.values)).not.toContain(code);
    expect((await admin.call('GET /sms/page', { searchValue: user.phone })).rows).toMatchObject([
      { status: 'used', receipt: 'biz-1' },
    ]);
  });

  test('a code dies after five wrong guesses or ten minutes, and serves only its purpose', async () => {
    const { phone } = await workbench.signIn('sales');
    const guessed = await codeSentTo(phone);
    await Promise.all(Array.from({ length: 5 }, () => reset(phone, 'wrong')));
    expect((await reset(phone, guessed)).success).toBe(false);
    const late = await codeSentTo(phone);
    workbench.clock.time += 10 * MINUTE;
    expect((await reset(phone, late)).success).toBe(false);
    expect((await reset(phone, await codeSentTo(phone, 'register'))).success).toBe(false);
  });

  test('a phone with no account gets the same answers and no message', async () => {
    const { phone } = await workbench.signIn('sales');
    const answers = async (to: string) =>
      [await ask(to), await ask(to), await reset(to, 'wrong')].map(({ code, message }) => [code, message]);
    const known = await answers(phone);
    expect(known.map(([code]) => code)).toEqual([200, 429, 1012001]);
    expect(await answers('13700000009')).toEqual(known);
    await workbench.runJobs();
    expect(aliyun.sent.map((message) => message.phone)).not.toContain('13700000009');
  });

  test('registration needs a code only once SMS is set up', async () => {
    const register = (phone: string, verifyCode?: string) =>
      workbench.visitor.send('POST /web/register', { name: '周岚', phone, password, verifyCode });
    expect((await register('13700000001')).fields).toHaveProperty('verifyCode');
    expect((await register('13700000001', await codeSentTo('13700000001', 'register'))).success).toBe(true);
    await admin.call('POST /sysConfig/reset', { group: 'sms' });
    expect((await register('13700000002')).success).toBe(true);
    expect((await ask('13700000002')).message).toContain('尚未配置');
  });

  test.each([
    ['{"Code":"isv.OUT_OF_SERVICE","Message":"x"}', '余额不足'],
    ['{"Code":"isv.SMS_SIGNATURE_ILLEGAL"}', '签名'],
    ['<html>502</html>', '不自动重发'],
  ])('the answer %s is a failure, and is not tried again', async (reply, problem) => {
    Object.assign(aliyun.state, { reply, requests: 0 });
    await admin.call('POST /sms/test', { phone: '13700000003' });
    await workbench.runJobs();
    workbench.clock.time += 5 * MINUTE;
    await workbench.runJobs();
    const [latest] = (await admin.call('GET /sms/page', { purpose: 'test' })).rows;
    expect([latest, aliyun.state.requests]).toMatchObject([
      { status: 'failed', problem: expect.stringContaining(problem) },
      1,
    ]);
  });

  test('a phone gets five codes an hour, and all phones together the daily limit', async () => {
    workbench.clock.time += DAY;
    for (let sent = 0; sent < 5; sent++) await codeSentTo('13700000004', 'register');
    workbench.clock.time += MINUTE;
    expect((await ask('13700000004', 'register')).message).toContain('一小时');
    await admin.call('POST /sysConfig/edit', { group: 'sms', dailyLimit: 5 });
    expect((await ask('13700000005', 'register')).message).toContain('每日上限');
  });
});
