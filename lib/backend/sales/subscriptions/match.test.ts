import fc from 'fast-check';
import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { markNotices } from '@/lib/backend/sales/search/marks';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';

const WORDS = [
  '等保',
  '等级保护',
  '5G',
  '５ｇ专线',
  '云',
  '政务 云',
  'IDC',
  'a-b',
  '监理',
  '医院',
  '云杉',
  '𠮷',
  '100%',
];
const word = fc.constantFrom(...WORDS);
const words = (maxLength: number) => fc.array(word, { minLength: 1, maxLength });

const notice = fc.record({
  title: fc
    .tuple(words(2), fc.constantFrom('招标公告', '中标公告', '采购意向'))
    .map(([some, kind]) => some.join('') + kind),
  text: words(3).map((some) => some.join('\n')),
  buyer: fc.constantFrom('青岚市人民医院', '云栖区教育局', '青岚市水利局'),
  winners: fc.constantFrom('', '云杉安全技术有限公司'),
  region: fc.constantFrom('浙江省宁波市', '江苏省', ''),
  budget: fc.constantFrom('', '20万元', '300万元'),
  bidDeadline: fc.constantFrom('', '2026-05-09', '2026-05-30'),
});

const term = fc
  .tuple(fc.constantFrom('', '', '-', '标题:', 'winner:', '| '), word)
  .map(([mark, text]) => `${mark}"${text}"`);

const filter = fc.record(
  {
    keyword: fc.array(term, { maxLength: 2 }).map((terms) => terms.join(' ')),
    anyWords: words(4).map((some) => some.join('、')),
    excludeWords: word,
    scope: fc.constantFrom('all', 'all', 'title', 'buyer'),
    synonyms: fc.boolean(),
    type: fc.constantFrom([200], [300, 600]),
    region: fc.constantFrom(['33'], ['3302', '32']),
    minAmount: fc.constantFrom(0, 10, 100),
    open: fc.constantFrom(false, false, true),
  },
  { requiredKeys: [] },
);

const ownFilter = fc.record(
  {
    keyword: word,
    myCustomers: fc.boolean(),
    watched: fc.constantFrom('all', 'customer', 'rival'),
    unread: fc.boolean(),
    hidden: fc.boolean(),
  },
  { requiredKeys: [] },
);

describeOnBothDatabases('matching', (dialect) => {
  const { workbench: bench } = sharedWorkbench(dialect);

  test('a subscription catches exactly the new notices that its search finds', async () => {
    const [user, colleague] = [await bench.signIn('sales'), await bench.signIn('sales')];
    await user.call('POST /workbenches/customer/add', { name: '青岚市人民医院' });
    await user.call('POST /workbenches/company/monitor/save', { companyName: '青岚市水利局', kind: 'customer' });
    await colleague.call('POST /workbenches/customer/add', { name: '青岚市水利局' });
    await colleague.call('POST /workbenches/company/monitor/save', {
      companyName: '云杉安全技术有限公司',
      kind: 'rival',
    });
    const wanted = [...fc.sample(filter, { seed: 6, numRuns: 50 }), ...fc.sample(ownFilter, { seed: 8, numRuns: 30 })];
    const saved = [];
    for (const [at, given] of wanted.entries()) {
      const owner = at % 2 ? user : colleague;
      const reply = await owner.send('POST /subscriptions/save', {
        name: `${at}`,
        filter: given,
        mode: 'digest',
        channels: 'bell',
      });
      if (reply.success) saved.push({ id: reply.data.id, given, owner });
    }
    const rows = fc.sample(notice, { seed: 7, numRuns: 80 });
    const { ids } = await bench.store(
      rows.map((row, at) => ({ ...row, id: `${at}`, title: `第${at}号${row.title}`, publishedAt: '2026-05-09' })),
    );
    await markNotices(bench.db, user.userId, 'read', ids.slice(0, 30), bench.clock.now());
    await user.call('POST /workbenches/search/hide', { ids: ids.slice(20, 40) });
    await bench.runJobs();

    const idsOf = ({ rows }: { rows: { id: string }[] }) => rows.map(({ id }) => id).sort();
    const sizes = [];
    for (const { id, given, owner } of saved) {
      // Neither says anything of a notice that is yet to come, so a subscription drops them.
      const { unread: _unread, hidden: _hidden, ...lasting } = given as Record<string, unknown>;
      const found = idsOf(
        await owner.call('POST /workbenches/straw/subject/search', { ...lasting, pageSize: 100 } as never),
      );
      expect([given, idsOf(await owner.call('GET /subscriptions/hits', { id, pageSize: 100 }))]).toEqual([
        given,
        found,
      ]);
      sizes.push({ size: found.length, isOwn: Boolean(lasting.myCustomers || lasting.watched) });
    }
    const telling = sizes.filter(({ size }) => size > 0 && size < rows.length);
    expect(telling.filter(({ isOwn }) => !isOwn).length).toBeGreaterThan(15);
    expect(telling.filter(({ isOwn }) => isOwn).length).toBeGreaterThan(5);
  }, 60_000);
});
