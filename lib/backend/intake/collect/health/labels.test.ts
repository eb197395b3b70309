import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';

describeOnBothDatabases('labels that the reader does not understand', (dialect) => {
  let bench: TestWorkbench;
  let admin: TestUser;
  const labels = () => admin.call('GET /collect/sources/{id}/labels', { id: 'ccgp' });
  const amounts = async () =>
    (await bench.db.selectFrom('notices').select('awardAmount').execute()).flatMap((row) => row.awardAmount ?? []);

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
    admin = await bench.signIn();
    const { ids } = await bench.store(
      Array.from({ length: 60 }, (_, index) => ({
        title: `青岚市第${index}号机房改造成交公告`,
        text: `采购人：青岚市档案馆\n成交供应商：云杉科技有限公司\n落 槌 数：12万元\n代理服务费：3000元\n发 包 人：青岚市档案馆\n发包总价：9万元 进场时间：2026-03-09${index < 2 ? '\n罕见数目：1万元' : ''}`,
      })),
    );
    const seen = { sourceId: 'ccgp', titleHash: '', publishedAt: '2026-03-02', seenAt: 0 };
    await bench.db
      .insertInto('sourceNotices')
      .values(ids.map((noticeId) => ({ ...seen, noticeId })))
      .execute();
  });
  afterAll(() => bench.close());

  test('are listed when they are common, read once explained, and forgotten again', async () => {
    expect(await labels()).toMatchObject({
      sampled: 60,
      unknown: [{ label: '落槌数', notices: 60, example: { value: '12万元' }, couldMean: ['budget', 'awardAmount'] }],
    });
    await admin.call('POST /collect/labels', { label: '落槌数', meaning: 'awardAmount' });
    await bench.runJobs();
    expect(await amounts()).toEqual(Array(60).fill(12_000_000));
    expect(await labels()).toMatchObject({ unknown: [], taught: [{ label: '落槌数', meaning: 'awardAmount' }] });

    await admin.call('POST /collect/labels/forget', { label: '落槌数' });
    // The page is drawn again before any notice has been read again.
    expect(await labels()).toMatchObject({ unknown: [{ label: '落槌数', notices: 60 }], taught: [] });
    await bench.runJobs();
    expect(await amounts()).toEqual([]);
    expect(await labels()).toMatchObject({ unknown: [{ label: '落槌数' }], taught: [] });
  });

  test('one that means nothing leaves the list, and a pattern is no label', async () => {
    await admin.call('POST /collect/labels', { label: '落槌数', meaning: 'nothing' });
    expect((await labels()).unknown).toEqual([]);
    await expect(admin.call('POST /collect/labels', { label: '(金额', meaning: 'budget' })).rejects.toThrow('汉字');
  });
});
