import { setTimeout as sleep } from 'node:timers/promises';
import { PASSWORD, type User, type Workbench } from '@/e2e/support/workbench';
import { pdfOf, pdfText } from '@/lib/backend/formats/documents/testing/files';
import { startSmtpServer } from '@/lib/backend/messaging/mail/testing/smtp';
import { hasShared, realNoticeFiles, sharedPath } from '@/lib/backend/testing/real-data';
import { BUILT_IN_ROLES } from '@/lib/contract/permissions';

type Role = (typeof BUILT_IN_ROLES)[number];
type Company = Record<'id' | 'name', string>;
type Owned = Partial<Record<'subscription' | 'pursuit' | 'customer' | 'order', string>>;
type Thing = 'user' | 'menu' | 'announcement' | 'announcementDraft' | 'mail' | 'file';
type Datum = 'notice' | 'attachment' | 'sourceDraft' | 'trial' | 'check' | 'batch' | 'policy';

export type People = Record<Role, Omit<User, 'call'> & { owns: Owned }>;
export type Made = Record<Thing | Datum, string> & { buyer: Company; winners: Company[] };

export const FRAME = {
  ...{ pid: '0', name: '经营看板', code: 'board', application: 'tender', sort: 900 },
  ...({ type: 1, openType: 2, visible: 'Y' } as const),
};

const SEARCH = 'POST /workbenches/straw/subject/search';
const NAMES = { administrator: '顾明远', manager: '苏晚晴', sales: '林小舟', readOnly: '何清和' };
const PDF = pdfOf([pdfText('采购需求', 72, 72, 20), pdfText('堡垒机两台，含三年维保。', 72, 120)]);
const SHEET =
  '标题,发布时间\n青岚市政务云扩容项目招标公告,2026/8/19\n澄江县教育专线采购公告,2026/8/18\n没有日期的公告,\n';

export function first<Row>(rows: Row[]): Row {
  if (rows[0] === undefined) throw new Error('The data has nothing to show on one of the screens');
  return rows[0];
}

function upload(name: string, content: string | Buffer, fields: Record<string, string> = {}): FormData {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.set(field, value);
  form.set('file', new File([Buffer.from(content)], name));
  return form;
}

async function until(what: string, isSo: () => boolean | Promise<boolean>): Promise<void> {
  for (let seconds = 0; !(await isSo()); seconds++, await sleep(1000))
    if (seconds > 300) throw new Error(`Gave up waiting for ${what}`);
}

/** Into an empty store: the real notices, or else the sample. */
export async function loadNotices({ inStore, command, addUser }: Workbench): Promise<void> {
  if (await inStore(({ db }) => db.selectFrom('notices').select('id').limit(1).executeTakeFirst())) return;
  if (hasShared) {
    // A refused row makes the exit code 1, and the rest still go in.
    await command('import', ...realNoticeFiles(), sharedPath('notices', 'anhui-awards.xlsx')).catch((error) => {
      if (error.code !== 1) throw error;
    });
    return;
  }
  console.log('There is no real data in ../shared, so the sample is used.');
  const { call } = await addUser('administrator', '周予安');
  await call('POST /workbenches/sample/load');
  await until('the sample', async () => (await call('GET /workbenches/sample/status')).state === 'loaded');
}

/** Uses the workbench as a team would, through its API. */
export async function furnish(workbench: Workbench, listPage: string): Promise<{ people: People; made: Made }> {
  const users = {} as Record<Role, User>;
  for (const role of BUILT_IN_ROLES) users[role] = await workbench.addUser(role, NAMES[role]);
  const { call } = users.administrator;
  const busiest = async (side: 'buyer' | 'winner'): Promise<Company[]> =>
    (await call('POST /workbenches/company/search', { side, sortField: 'lots' })).rows;
  const [buyers, winners] = [await busiest('buyer'), await busiest('winner')];
  const tenders = (await call(SEARCH, { type: 200, open: true, sortField: 'fit' })).rows.map(({ id }) => id);

  const people = {} as People;
  for (const [at, role] of BUILT_IN_ROLES.entries()) {
    const customers = buyers.slice(at * 2, at * 2 + 2);
    people[role] = { ...users[role], owns: await work(users[role], tenders.slice(at, at + 4), customers, winners) };
  }
  await call('POST /workbenches/ourCompany/add', { name: first(winners).name, kind: 'own' });
  await call('POST /workbenches/keyEnterprise/save', { name: first(buyers).name, tags: ['重点行业'] });
  const made = { ...(await gather(call, first(tenders), listPage)), ...(await administer(call, users.sales)) };
  return { people, made: { ...made, buyer: first(buyers), winners: winners.slice(0, 3) } };
}

/** As much of a salesperson's work as the user may do. */
async function work({ id, call }: User, tenders: string[], buyers: Company[], rivals: Company[]): Promise<Owned> {
  const { permissions } = await call('GET /workbenches/companyUser/userInfo');
  const owns: Owned = {};
  const subscription = { name: '网络与安全', filter: { keyword: '网络|安全' }, channels: ['bell'] };
  owns.subscription = (await call('POST /subscriptions/save', { ...subscription, mode: 'digest' })).id;
  if (permissions.includes('pursuit:add')) {
    owns.pursuit = first((await call('POST /workbenches/pursuit/follow', { ids: tenders })).ids);
    await call('POST /workbenches/pursuit/note', {
      id: owns.pursuit,
      note: '已约信息中心周三沟通，对方关心三年维保。',
    });
  }
  if (permissions.includes('customer:add'))
    for (const { id: companyId, name } of buyers.toReversed())
      owns.customer = (await call('POST /workbenches/customer/add', { name, companyId, level: 'A', managerId: id })).id;
  for (const { id: companyId } of rivals.slice(1, 3))
    await call('POST /workbenches/company/monitor/save', { companyId, kind: 'rival', group: '主要对手' });
  if (permissions.includes('notice:export'))
    owns.order = (await call('POST /workbenches/order/add', { kind: 'notices', query: 'keyword=服务器' })).id;
  return owns;
}

async function gather(call: User['call'], notice: string, listPage: string): Promise<Record<Datum, string>> {
  await call('POST /collect/sources/{id}/switch', { id: 'ccgp', enabled: true });
  const policy = { title: '青岚市政务云管理办法', issuer: '青岚市数据局', publishedOn: '2026-06-05' };
  const attached = upload('采购需求.pdf', PDF, { noticeId: notice });
  const made = {
    notice,
    attachment: (await call('POST /workbenches/attachment/add/{noticeId}', attached)).id,
    sourceDraft: (await call('POST /collect/drafts', { url: listPage })).id,
    trial: (await call('POST /collect/trials', { tried: ['ccgp'] })).id,
    check: (await call('POST /collect/checks', upload('同行导出.csv', SHEET.replaceAll('项目', '二期')))).id,
    batch: (await call('POST /workbenches/import/upload', upload('八月标讯.csv', SHEET, { start: 'true' }))).id,
    policy: (await call('POST /workbenches/policy/add', { ...policy, content: '<p>新建系统一律上云。</p>' })).id,
  };
  const imported = (): Promise<{ state: string }> => call('GET /workbenches/import/detail/{id}', { id: made.batch });
  await until('the import', async () => (await imported()).state === 'done');
  return made;
}

async function administer(call: User['call'], { id, name, phone }: User): Promise<Record<Thing, string>> {
  const department = await call('POST /sysOrg/add', { name: '政企一部', parentId: 'root' });
  const position = await call('POST /sysPos/add', { name: '客户经理' });
  const post = { organisationId: department.id, positionIds: [position.id], staffNo: 'A-017' };
  await call('POST /web/register', {
    name: '沈知秋',
    phone: '13700000009',
    password: PASSWORD,
    note: '政企二部新同事',
  });

  const words = { type: 'notice', content: '<p>周五下午三点在大会议室，请带上本月的重点项目。</p>', everyone: true };
  const announcement = await call('POST /sysNotice/add', { ...words, title: '八月投标复盘会' });
  await call('POST /sysNotice/changeStatus', { ...announcement, status: 1 });

  const smtp = await startSmtpServer();
  await call('POST /sysConfig/edit', smtp.config);
  const mail = await call('POST /email/send', { to: ['lin@example.com'], subject: '八月投标复盘会', ...words });
  await until('the mail', () => smtp.received.length > 0);
  await call('POST /sysConfig/reset', { group: 'mail' });
  await smtp.stop();

  const made = {
    user: id,
    menu: (await call('POST /sysMenu/add', { ...FRAME, link: 'http://board.invalid/' })).id,
    announcement: announcement.id,
    announcementDraft: (await call('POST /sysNotice/add', { ...words, title: '九月培训安排' })).id,
    mail: first(mail.ids),
    file: (await call('POST /sysFileInfo/upload', upload('投标须知.pdf', PDF))).id,
  };
  await call('POST /sysUser/edit', { id, name, phone, roleIds: ['sales'], ...post });
  return made;
}
