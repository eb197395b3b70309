import { read, utils, write } from '@e965/xlsx';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { DAY } from '@/lib/domain/time';
import { fileInMemory } from '@/lib/backend/formats/uploads/file';
import { storeImport } from './history/jobs';
import { tidyImports } from './history/tidy';
import { surveyFile } from './survey';
import { templateDownload } from './template';

const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());

describeOnBothDatabases('imports', (dialect) => {
  let workbench: TestWorkbench;
  let admin: TestUser;
  beforeAll(async () => {
    workbench = await openTestWorkbench(dialect);
    admin = await workbench.signIn();
  });
  afterAll(() => workbench.close());

  async function upload(content: string | Buffer, fields: Record<string, string> = {}) {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) form.append(name, value);
    form.append('file', new Blob([new Uint8Array(Buffer.from(content))]), '三月.csv');
    return (await admin.call('POST /workbenches/import/upload', form)).id;
  }
  async function settled(id: string) {
    await workbench.runJobs();
    return admin.call('GET /workbenches/import/detail/{id}', { id });
  }
  const found = async (batchId: string) =>
    (await admin.call('POST /workbenches/straw/subject/search', { batchId })).rows;
  const hasFile = async (id: string) =>
    (await workbench.db.selectFrom('imports').select('fileId').where('id', '=', id).executeTakeFirstOrThrow())
      .fileId !== null;

  test('a warning names the column as the file does', async () => {
    const id = await upload('标题,发布时间,最高限价（元）\n雾岭隧道照明招标公告,2026-03-09,好多钱', { start: 'true' });
    expect((await settled(id)).remarks).toEqual([expect.stringContaining('“最高限价（元）”的值“好多钱”')]);
    await admin.call('POST /workbenches/import/undo', { id });
    await workbench.runJobs();
  });

  test('an upload is asked about, previewed, imported, mended and undone', async () => {
    const id = await upload('事项,发布时间,预算\n校园专线公告,2026-03-09,62.8\n=政务云公告,2026-02-30,12万');
    expect((await settled(id)).questions).toMatchObject([{ field: 'title' }, { about: 'unit' }]);
    expect((await admin.send('POST /workbenches/import/start', { id })).status).toBe(409);
    expect((await admin.send('POST /workbenches/import/choose', { id, field0: 'nothing' })).status).toBe(400);

    await admin.call('POST /workbenches/import/choose', { id, field0: 'title', unit2: 'wan' });
    expect((await settled(id)).preview).toMatchObject([
      { budget: 62_800_000 },
      { refusal: expect.stringContaining('2026-02-30') },
    ]);
    expect(await found(id)).toEqual([]);

    await admin.call('POST /workbenches/import/start', { id });
    expect(await settled(id)).toMatchObject({ state: 'done', added: 1, refused: 1, refusals: [{ line: 3 }] });
    expect(await found(id)).toMatchObject([{ title: '校园专线公告', amount: 62_800_000 }]);
    expect(await hasFile(id)).toBe(false);

    const refused = await bytesOf(await admin.request(`/workbenches/import/refused/${id}`));
    const mended = await upload(refused);
    await settled(mended);
    await admin.call('POST /workbenches/import/choose', { id: mended, field2: 'title' });
    expect((await settled(mended)).columns.slice(2, 5)).toMatchObject([
      { name: '事项', samples: ['=政务云公告'] },
      { field: 'publishedAt', samples: ['2026-02-30'] },
      { field: 'budget', samples: ['12万'] },
    ]);

    expect((await admin.send('POST /workbenches/import/discard', { id })).status).toBe(409);
    await admin.call('POST /workbenches/import/undo', { id });
    expect((await settled(id)).state).toBe('undone');
    expect((await admin.call('POST /workbenches/straw/subject/search', { keyword: '校园专线' })).rows).toEqual([]);
  });

  test('a mapping is remembered for the same headers, until its import is undone', async () => {
    const file = (name: string) => `要点,发布时间,东家\n${name},2026-03-09,青岚市水利局`;
    const first = await upload(file('闸门监控'));
    await settled(first);
    await admin.call('POST /workbenches/import/choose', { id: first, field0: 'title', field2: 'buyer' });
    await settled(first);
    await admin.call('POST /workbenches/import/start', { id: first });
    await settled(first);
    expect(await settled(await upload(file('水文专线')))).toMatchObject({
      preview: [{ title: '水文专线', buyer: '青岚市水利局' }],
      remarks: [expect.stringContaining('要点、东家')],
    });
    await admin.call('POST /workbenches/import/undo', { id: first });
    await settled(first);
    expect((await settled(await upload(file('水文专线')))).questions).toMatchObject([{ field: 'title' }]);
  });

  test('a title and a day are edited in the preview and afterwards, and hold when the text comes again', async () => {
    const text = '栖霞岭林场防火监控询价公告\n预算金额：18万元\n项目编号：QX-2026-18\n采购人：栖霞岭国有林场';
    const imported = async (title: string) => {
      const { id } = await admin.call('POST /workbenches/import/paste', { text });
      expect((await settled(id)).preview).toMatchObject([{ refusal: expect.not.stringContaining('--') }]);
      await admin.call('POST /workbenches/import/editRow', { id, row: 0, title, publishedAt: '2026-03-09' });
      await settled(id);
      await admin.call('POST /workbenches/import/start', { id });
      await settled(id);
      return found(id);
    };
    const [notice] = await imported('林场监控询价公告');
    expect(notice).toMatchObject({ title: '林场监控询价公告', publishedAt: '2026-03-09' });

    const edit = { noticeId: notice!.id, title: '森林瞭望塔询价公告', publishedAt: '2026-03-10' };
    const tooLate = await admin.send('POST /workbenches/import/editNotice', { ...edit, publishedAt: '2062-03-10' });
    expect(tooLate.fields).toHaveProperty('publishedAt');
    await admin.call('POST /workbenches/import/editNotice', edit);
    expect(await imported('另一个标题')).toMatchObject([
      { id: notice!.id, title: edit.title, publishedAt: '2026-03-10' },
    ]);
    expect((await admin.call('POST /workbenches/straw/subject/search', { keyword: '瞭望塔' })).totalRows).toBe(1);
  });

  test('an import whose worker stops goes on where it was, and counts each row once', async () => {
    const rows = Array.from({ length: 300 }, (_, at) => `第${at}批监控项目,${at % 50 ? '2026-03-09' : '待定'}`);
    const id = await upload(['标题,发布时间', ...rows].join('\n'));
    await settled(id);
    await admin.call('POST /workbenches/import/start', { id });
    const stopping = new AbortController();
    let parts = 0;
    const stopsAtSecondPart: typeof storeImport = {
      ...storeImport,
      run: (payload, context) =>
        storeImport.run(payload, {
          ...context,
          transact: (work) => (++parts === 2 && stopping.abort(), context.transact(work)),
        }),
    };
    await workOnce(workbench, [stopsAtSecondPart], stopping.signal);
    expect(await admin.call('GET /workbenches/import/detail/{id}', { id })).toMatchObject({
      state: 'importing',
      added: 250,
    });
    expect(await settled(id)).toMatchObject({ state: 'done', added: 294, unchanged: 0, refused: 6 });
  });

  test('`start` imports at once, and an undo that comes first leaves nothing', async () => {
    expect(await settled(await upload('标题,日期\n机房改造,2026-03-09', { start: 'true' }))).toMatchObject({
      added: 1,
    });
    const { id } = await admin.call('POST /workbenches/import/paste', { text: '标题\t日期\n等保测评\t2026-03-09' });
    await settled(id);
    await admin.call('POST /workbenches/import/start', { id });
    await admin.call('POST /workbenches/import/undo', { id });
    expect([(await settled(id)).state, await found(id), await hasFile(id)]).toEqual(['undone', [], false]);
  });

  test('an unreadable file fails with its cause, and is deleted after a week', async () => {
    const id = await upload('PK\x03\x04broken');
    expect(await settled(id)).toMatchObject({
      state: 'failed',
      error: expect.stringContaining('损坏'),
      mayResume: false,
    });
    await tidyImports.run({}, { ...workbench, clock: { now: () => workbench.clock.time + 8 * DAY } } as never);
    expect((await admin.send('GET /workbenches/import/detail/{id}', { id })).status).toBe(404);
  });

  test('a batch answers with what went in, and sending it again adds nothing', async () => {
    const notices = [
      7,
      {
        bid_id: 81,
        title: '算力租赁中标公告',
        pub_time: '2026-03-09',
        money_wan: 90,
        winner_names: ['青岚云杉科技有限公司'],
      },
    ];
    const first = await admin.call('POST /workbenches/import/batch', { notices });
    expect(first).toMatchObject({ added: 1, refusals: [{ index: 0 }] });
    expect(await found(first.id)).toMatchObject([{ amount: 90_000_000, winners: ['青岚云杉科技有限公司'] }]);
    expect(await admin.call('POST /workbenches/import/batch', { notices })).toMatchObject({ added: 0, unchanged: 1 });
    const bare = await admin.send('POST /workbenches/import/batch', {
      notices: [{ 标题: '甲', 日期: '2026-03-09', 预算: 9 }],
    });
    expect(bare).toMatchObject({ status: 400, message: expect.stringContaining('unit') });
    expect((await (await workbench.signIn('sales')).send('POST /workbenches/import/batch', { notices })).status).toBe(
      403,
    );
  });
});

test.each(['zh-CN', 'en'] as const)('every column of the %s template is understood', async (locale) => {
  const book = read(await bytesOf(templateDownload(translatorFor(locale))));
  const row = ['校园专线招标公告', '2026-03-09', '', '', '', '', '', 62.8];
  utils.sheet_add_aoa(book.Sheets[book.SheetNames[0]!]!, [row], { origin: 'A2' });
  const { columns, preview } = await surveyFile(fileInMemory('a.xlsx', write(book, { type: 'buffer' })));
  expect(new Set(columns.map(({ field }) => field).filter((field) => field !== 'ignore')).size).toBe(15);
  expect(preview).toMatchObject([{ title: row[0], budget: 62_800_000 }]);
});
