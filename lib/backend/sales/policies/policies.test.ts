import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';

describeOnBothDatabases('policy files', (dialect) => {
  const { workbench, admin } = sharedWorkbench(dialect);
  const base = { title: '算力发展行动计划', publishedOn: '2026-03-01' };
  const add = async (input: object = {}) =>
    (await admin.call('POST /workbenches/policy/add', { ...base, ...input })).id;
  const search = async (query: object) => (await admin.call('GET /workbenches/policy/page', query)).rows;
  const titles = async (query: object) =>
    (await search(query))
      .map(({ title }) => title)
      .sort()
      .join();

  async function attach(id: string, name: string, content: string) {
    const body = new FormData();
    body.append('file', new File([content], name));
    return (await admin.request(`/workbenches/policy/file/add/${id}`, { method: 'POST', body })).json();
  }

  beforeEach(() => workbench.db.deleteFrom('policies').execute());

  test('a region finds what applies there and inside it, and the other filters narrow that', async () => {
    await add({ title: 'national', industries: ['health', 'education'] });
    await add({ title: 'province', region: '33', expiresOn: '2026-05-10' });
    await add({ title: 'ningbo', region: '3302', expiresOn: '2026-05-09', industries: ['education'] });
    await add({ title: 'hangzhou', region: '3301' });
    await add({ title: 'jiangsu', region: '32' });
    expect(await titles({ region: '3302' })).toBe('national,ningbo,province');
    expect(await titles({ region: '33' })).toBe('hangzhou,national,ningbo,province');
    expect(await titles({ region: '3302', inForce: true })).toBe('national,province');
    expect(await titles({ industry: 'education' })).toBe('national,ningbo');
  });

  test('search sees the text and the number however typed, but no markup', async () => {
    await add({
      documentNo: '青政办〔2026〕7号',
      content: '<p>建设<strong>５Ｇ</strong>专网，补贴30%<script>alert(1)</script></p>',
    });
    expect(await search({ keyword: '算力 5g专网' })).toMatchObject([{ snippet: '建设５Ｇ专网，补贴30%' }]);
    for (const keyword of ['青政办[2026]7号', '青政办（2026）7号', '30%'])
      expect(await search({ keyword })).toHaveLength(1);
    for (const keyword of ['strong', 'alert', '_', '算力 医保']) expect(await search({ keyword })).toEqual([]);
  });

  test('an attachment is searched, downloaded, and deleted with its policy', async () => {
    const id = await add({ content: '<p></p>' });
    const { data: file } = await attach(id, '细则.txt', '对智算中心给予电价补贴');
    expect((await attach(id, '副本.txt', '对智算中心给予电价补贴')).message).toContain('已经上传过');
    await attach(id, '损坏.pdf', '%PDF-1.4 broken');
    await workbench.runJobs();
    expect(await search({ keyword: '电价' })).toMatchObject([{ files: 2, snippet: '对智算中心给予电价补贴' }]);
    const { files } = await admin.call('GET /workbenches/policy/detail', { id });
    expect(files.filter(({ problem }) => problem).map(({ name }) => name)).toEqual(['损坏.pdf']);
    const reader = await workbench.signIn('readOnly');
    expect(await (await reader.request(`/workbenches/policy/file/download/${file.id}`)).text()).toContain('电价');
    await admin.call('POST /workbenches/policy/delete', { id });
    expect(await workbench.db.selectFrom('files').select('id').execute()).toEqual([]);
    expect((await attach(id, '迟到.txt', '内容')).code).toBe(404);
  });

  test('an edit of an older version is refused, and bad input names its field', async () => {
    const id = await add();
    const edit = (input: object) => admin.send('POST /workbenches/policy/edit', { ...base, id, version: 1, ...input });
    const bad = { url: 'javascript:alert(1)', region: '3399', expiresOn: '2026-02-28', publishedOn: '2026-02-30' };
    for (const [name, value] of Object.entries(bad))
      expect(Object.keys((await edit({ [name]: value })).fields!)).toEqual([name]);
    expect((await edit({ title: 'first' })).status).toBe(200);
    expect((await edit({ title: 'second' })).status).toBe(409);
    expect(await titles({})).toBe('first');
  });
});
