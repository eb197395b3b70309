import {
  docxOf,
  pdfOf,
  pdfText,
  sampleFile,
  wordParagraph,
  workbookOf,
  zipOf,
} from '@/lib/backend/formats/documents/testing/files';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { occasionOf } from '@/lib/backend/platform/services';
import { withdrawBatch } from '@/lib/backend/records/notices/batches';
import { prepareRefresh } from '@/lib/backend/records/notices/refresh';
import { deleteNotices } from '@/lib/backend/records/notices/write';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { MAX_ATTACHMENT_CHARACTERS, MAX_ATTACHMENTS_A_NOTICE } from '@/lib/domain/attachments';
import { readAttachment, reopenAfterUpgrade } from './read';

describeOnBothDatabases('attachments', (dialect) => {
  let bench: TestWorkbench;
  let manager: TestUser;
  const stored = async (title: string, text = '详见附件') => (await bench.store([{ title, text }])).ids[0]!;
  const detail = (id: string) => manager.call('GET /workbenches/straw/subject/detail/{id}', { id });
  const found = async (keyword: string) =>
    (await manager.call('POST /workbenches/straw/subject/search', { keyword })).rows.map(({ id }) => id);
  const fileCount = async () => (await bench.db.selectFrom('files').select('id').execute()).length;

  function upload(noticeId: string, name: string, content: Buffer | string, user = manager) {
    const form = new FormData();
    form.set('noticeId', noticeId);
    form.set('file', new File([new Uint8Array(Buffer.from(content))], name));
    return user.send('POST /workbenches/attachment/add/{noticeId}', form);
  }

  async function attach(noticeId: string, name: string, content: Buffer | string) {
    const { data } = await upload(noticeId, name, content);
    await bench.runJobs();
    return data.id;
  }

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
    manager = await bench.signIn('manager');
  });
  afterAll(() => bench.close());

  test('a file fills in what the body lacks and is searched, until it is removed', async () => {
    const noticeId = await stored('甲项目招标公告', '项目编号：QL-2026-01');
    const lines = ['项目编号：XX-0000-99', '预算金额：86万元', '须提供量子加密网关'];
    const { data } = await upload(noticeId, '招标文件.docx', await docxOf(lines.map(wordParagraph).join('')));
    expect(await detail(noticeId)).toMatchObject({ budget: null, attachments: [{ state: 'waiting' }] });

    await bench.runJobs();
    const notice = await detail(noticeId);
    expect(notice).toMatchObject({ projectNo: 'QL-2026-01', budget: 86_000_000, attachments: [{ state: 'read' }] });
    expect(notice.evidence).toContainEqual(expect.objectContaining({ fact: 'budget', attachment: '招标文件.docx' }));
    expect(await found('量子加密')).toEqual([noticeId]);
    const { html } = await manager.call('GET /workbenches/attachment/preview/{id}', { ...data, keyword: '网关' });
    expect(html).toMatch(/data-anchors="proof-budget">[^<]*86万元/);
    expect(html).toContain('<mark class="hit">网关</mark>');

    await manager.call('POST /workbenches/attachment/delete', data);
    expect(await detail(noticeId)).toMatchObject({ budget: null, attachments: [] });
    expect(await found('量子加密')).toEqual([]);
  });

  test('an archive is read file by file, and its damaged file is named as unread', async () => {
    const noticeId = await stored('乙项目中标公告');
    const archive = await zipOf({
      '结果.pdf': pdfOf([pdfText('中标供应商：华信科技有限公司', 50, 80)]),
      '清单.xlsx': workbookOf({ 清单: [['名称'], ['<b>光模块</b>']] }),
      '盖章页.pdf': '%PDF-1.4',
    });
    const id = await attach(noticeId, '附件.zip', archive);
    expect(await detail(noticeId)).toMatchObject({
      winners: ['华信科技有限公司'],
      attachments: [{ state: 'read', problems: [expect.stringMatching(/^盖章页\.pdf.*损坏/)] }],
    });
    const preview = await manager.call('GET /workbenches/attachment/preview/{id}', { id, part: '附件.zip/清单.xlsx' });
    expect(preview.parts).toEqual(['附件.zip/结果.pdf', '附件.zip/清单.xlsx']);
    expect(preview.html).toContain('&lt;b&gt;光模块');
  });

  test('a scan is recognised after the text beside it has been read, and only its facts are marked', async () => {
    const noticeId = await stored('辛项目招标公告');
    await upload(
      noticeId,
      '附件.zip',
      await zipOf({ '说明.txt': '项目编号：QL-2026-08', '扫描.png': sampleFile('scan.png') }),
    );
    await workOnce(bench, [readAttachment]);
    expect(await detail(noticeId)).toMatchObject({
      projectNo: 'QL-2026-08',
      budget: null,
      attachments: [{ state: 'read', scans: { done: 0, total: 1 }, problems: [] }],
    });

    await bench.runJobs();
    const notice = await detail(noticeId);
    expect(notice).toMatchObject({ budget: 128_500_000, attachments: [{ state: 'read', scans: null, problems: [] }] });
    expect(notice.evidence.flatMap(({ fact, recognised }) => (recognised ? fact : []))).toEqual(['budget']);
    expect(await found('政务云扩容')).toEqual([noticeId]);
  });

  test('after an upgrade, files that were not read are opened again, and cleared ones keep their text', async () => {
    const noticeId = await stored('壬项目招标公告');
    const [packed, cleared] = [
      await attach(noticeId, '附件.rar', sampleFile('files.rar')),
      await attach(noticeId, '旧.txt', '卫星电话'),
    ];
    const attachments = bench.db.updateTable('attachments');
    await attachments.set({ readerVersion: 1 }).where('noticeId', '=', noticeId).execute();
    await attachments.set({ state: 'unread', contents: null }).where('id', '=', packed).execute();
    await bench.db.deleteFrom('fileChunks').where('fileId', '=', cleared).execute();
    await bench.db.transaction().execute((tx) => reopenAfterUpgrade(tx, bench.clock.now()));
    await bench.runJobs();
    expect(await detail(noticeId)).toMatchObject({
      budget: 86_000_000,
      attachments: [{ state: 'read' }, { state: 'read' }],
    });
    expect(await found('卫星电话')).toEqual([noticeId]);
  });

  test('a damaged file is kept as unread, and a very long one is read up to the limit', async () => {
    const noticeId = await stored('丙项目招标公告');
    await attach(noticeId, '坏.docx', (await docxOf(wordParagraph('正文'))).subarray(0, 60));
    await attach(noticeId, '长.txt', `卷首语\0${' '.repeat(MAX_ATTACHMENT_CHARACTERS)}卷尾语`);
    expect((await detail(noticeId)).attachments).toMatchObject([
      { state: 'unread', problems: [expect.stringContaining('损坏')] },
      { state: 'read', problems: [expect.stringContaining('1,000,000')] },
    ]);
    expect([await found('卷首语'), await found('卷尾语')]).toEqual([[noticeId], []]);
  });

  test('a file comes back unchanged, and only harmless kinds open in the browser', async () => {
    const noticeId = await stored('丁项目招标公告');
    const fetched = async (name: string) =>
      manager.request(`/workbenches/attachment/download/${await attach(noticeId, name, name)}?inline=true`);
    const [page, picture] = [await fetched('页.html'), await fetched('图.PNG')];
    expect(await page.text()).toBe('页.html');
    expect(page.headers.get('content-disposition')).toBe("attachment; filename*=UTF-8''%E9%A1%B5.html");
    expect(picture.headers.get('content-type')).toBe('image/png');
  });

  test('a file whose bytes were cleared away says so, and its text stays', async () => {
    const noticeId = await stored('己项目招标公告');
    const id = await attach(noticeId, '说明.txt', '边缘计算节点');
    await bench.db.deleteFrom('fileChunks').where('fileId', '=', id).execute();
    expect((await manager.send('GET /workbenches/attachment/download/{id}', { id })).message).toContain('已清理');
    expect((await detail(noticeId)).attachments).toMatchObject([{ kept: false }]);
    expect(await found('边缘计算')).toEqual([noticeId]);
  });

  test('a correction made while an attachment is being read is not overwritten', async () => {
    const noticeId = await stored('庚项目招标公告', '预算金额：5万元');
    const refresh = await prepareRefresh(bench.db, noticeId);
    await manager.call('POST /workbenches/correction/add', { noticeId, fact: 'budget', value: '6万' });
    await bench.db.transaction().execute((tx) => refresh(tx, occasionOf(bench)));
    expect((await detail(noticeId)).budget).toBe(6_000_000);
  });

  test('an uploaded file outlives the undoing of its import, and returns with its notice', async () => {
    const row = { title: '青岚市水务局泵站监控招标公告', text: '详见附件' };
    const { batch, ids } = await bench.store([row]);
    const id = await attach(ids[0]!, '答疑.txt', '泵站须配备北斗授时');
    await withdrawBatch(bench, batch.id);
    expect(await found('北斗授时')).toEqual([]);
    await bench.store([row]);
    await bench.runJobs();
    expect((await detail(ids[0]!)).attachments).toMatchObject([{ id }]);
    expect(await found('北斗授时')).toEqual(ids);
  });

  test('refusals name their cause and keep no file, and fetched files go with their notice', async () => {
    const before = await fileCount();
    const noticeId = await stored('戊项目招标公告');
    for (let count = 0; count < MAX_ATTACHMENTS_A_NOTICE; count++) await upload(noticeId, '说明.txt', `第${count}份`);
    expect((await upload(noticeId, '空.txt', '')).message).toContain('空的');
    expect((await upload(noticeId, '副本.txt', '第0份')).message).toContain('内容相同');
    expect((await upload(noticeId, '多.txt', '又一份')).message).toContain('最多 20 个');
    expect((await upload('gone', '说明.txt', '文')).status).toBe(404);
    expect((await upload(noticeId, '说明.txt', '文', await bench.signIn('sales'))).status).toBe(403);
    expect(await fileCount()).toBe(before + MAX_ATTACHMENTS_A_NOTICE);

    await bench.db
      .updateTable('attachments')
      .set({ url: 'http://portal.test/a' })
      .where('noticeId', '=', noticeId)
      .execute();
    await bench.db.transaction().execute((tx) => deleteNotices(tx, [noticeId], occasionOf(bench)));
    await bench.runJobs();
    expect(await fileCount()).toBe(before);
  });
});
