import fc from 'fast-check';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { parseSearch, type Term } from '@/lib/domain/search-syntax';
import { normalizeForSearch } from '@/lib/domain/search-text';

const SEARCH = 'POST /workbenches/straw/subject/search';

const CLOUD = '某市政务云平台等保测评及5G专线项目';
const NOTICES = [
  {
    title: CLOUD,
    publishedAt: '2026-05-09 08:00',
    region: '浙江省宁波市',
    type: '公开招标',
    budget: '90万元',
    bidDeadline: '2026-05-20 09:30',
  },
  {
    title: '机房改造中标公告',
    publishedAt: '2026-04-20',
    region: '江苏省',
    winners: ['青岚数据有限公司'],
    awardAmount: '120万元',
  },
  {
    title: '办公楼竞争性磋商公告',
    publishedAt: '2026-03-01',
    region: '浙江省杭州市',
    budget: '15万元',
    bidDeadline: '2026-03-12 09:00',
    html: '<p>须通过<b>等</b> <i>保</i>三级，合格率100%，熟悉C++与a_b，"引号"，NEAR(近)，编号QL-2026/007</p>',
  },
  {
    title: '绿化养护竞争性谈判公告',
    publishedAt: '2024-01-01',
    bidDeadline: '2026-05-12',
    text: '等待保养 1000 C aXb',
  },
  {
    title: '档案局采购意向',
    publishedAt: '2023-06-01',
    buyer: '青岚市档案局',
    items: [{ name: '数字化', need: '灾备一体机' }],
  },
];

describeOnBothDatabases('search', (dialect) => {
  let bench: TestWorkbench;
  let user: TestUser;
  const found = async (query: object) =>
    (await user.call(SEARCH, query)).rows.map(({ title }) => NOTICES.findIndex((notice) => notice.title === title));

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
    user = await bench.signIn('readOnly');
    await bench.store(NOTICES.toReversed().slice(2));
    await bench.store(NOTICES.slice(3));
  });
  afterAll(() => bench.close());

  test('with no filter, all come newest first, back-fills included', async () => {
    expect(await found({})).toEqual([0, 1, 2, 3, 4]);
  });

  test.each(['等保', '专线', '5g', '５Ｇ', '政务云', '云', '目', '等保 专线'])(
    'a title is found by %s',
    async (keyword) => {
      expect(await found({ keyword, scope: 'title' })).toEqual([0]);
    },
  );

  test.each(['100%', 'C++', '"', 'a_b', 'NEAR(', 'ql-2026/007', '%', '_'])('%s is taken as text', async (keyword) => {
    expect(await found({ keyword })).toEqual([2]);
  });

  test.each([
    ['等保', [0, 2]],
    ['青岚', [1, 4]],
    ['灾备', [4]],
    ['等保 绿化', []],
    ['意向青岚', []],
    ['化灾', []],
  ])('full text covers body, buyer, winners and items, and no word runs across them: %s', async (keyword, expected) => {
    expect(await found({ keyword })).toEqual(expected);
  });

  test('a hit outside the title comes with its passage', async () => {
    const { rows } = await user.call(SEARCH, { keyword: '等保' });
    expect(rows.map(({ snippet }) => snippet)).toEqual([null, expect.stringMatching(/^须通过等 ?保三级/)]);
  });

  test.each([
    [{ type: 200 }, [0, 2, 3]],
    [{ type: [202, 300] }, [1, 2]],
    [{ region: '33' }, [0, 2]],
    [{ region: '3302,32' }, [0, 1]],
    [{ keyword: '机房|绿化' }, [1, 3]],
    [{ keyword: '公告 -机房', excludeWords: '绿化' }, [2]],
    [{ keyword: '等保', anyWords: '办公楼，机房' }, [2]],
    [{ keyword: '-等保', type: 200 }, [3]],
    [{ keyword: '"1000 c"' }, [3]],
    [{ keyword: '"c 1000"' }, []],
    [{ keyword: '青岚', scope: 'buyer' }, [4]],
    [{ keyword: '青岚', scope: 'winners' }, [1]],
    [{ keyword: '等保 -标题:等保' }, [2]],
    [{ industry: 'government' }, [4]],
    [{ open: true }, [0, 3]],
    [{ closingInDays: 2 }, [3]],
    [{ closingInDays: 1 }, []],
    [{ period: 'week' }, [0]],
    [{ period: 'year', keyword: '等保' }, [0, 2]],
    [{ startDate: '2026-03-01', endDate: '2026-04-20' }, [1, 2]],
    [{ keyword: '等保', endDate: '2026-05-08' }, [2]],
    [{ minAmount: '15', maxAmount: 90 }, [0, 2]],
    [{ sortField: 'amount' }, [1, 0, 2, 3, 4]],
    [{ sortField: 'amount', sortOrder: 'ascend' }, [2, 0, 1, 3, 4]],
    [{ sortField: 'bidDeadline' }, [3, 0, 2, 1, 4]],
    [{ sortOrder: 'asc', page: 2, size: 2 }, [2, 1]],
    [{ pageNo: 9, type: '', region: null }, []],
  ])('%j', async (query, expected) => {
    expect(await found(query)).toEqual(expected);
  });

  test('rows say how many days are left', async () => {
    const { rows, totalRows, totalCapped } = await user.call(SEARCH, {});
    expect(rows.map(({ bidDaysLeft }) => bidDaysLeft)).toEqual([10, null, -1, 2, null]);
    expect([totalRows, totalCapped]).toEqual([5, false]);
  });

  test.each([
    [{ keyword: '云'.repeat(201) }, 'keyword', '关键词最多 200 个字符'],
    [{ startDate: '2026-02-30' }, 'startDate', '请按 2026-03-09 的格式填写有效日期'],
    [{ minAmount: 9, maxAmount: 1 }, 'maxAmount', '最高金额不能低于最低金额'],
    [{ keyword: '-监理', keyCode: -1, region: [] }, 'keyword', '只有排除词无法搜索，请再填一个关键词或筛选条件'],
    [{ anyWords: '云 '.repeat(51) }, 'keyword', '一次最多搜索 50 个词'],
    [{ pageSize: 101 }, 'pageSize', '不能大于 100'],
  ])('refuses %j and names the field', async (query, field, message) => {
    expect(await user.send(SEARCH, query)).toMatchObject({ status: 400, code: 1012001, fields: { [field]: message } });
  });

  test('any word finds what a scan finds, also past 16,383 characters', async () => {
    const own = await openTestWorkbench(dialect);
    const reader = await own.signIn();
    const text = (maxLength: number) =>
      fc.string({ unit: fc.constantFrom(...'等保云𠮷aAＡ5 *"\'\\:-|^{é'), minLength: 1, maxLength });
    const bodies = [...fc.sample(text(40), { seed: 1, numRuns: 60 }), `${'填充'.repeat(9000)}等保云保等`];
    const { ids } = await own.store(
      bodies.map((body, index) => ({ id: `${index}`, title: '公告', text: `文${body}` })),
    );
    for (const keyword of [...fc.sample(text(5), { seed: 2, numRuns: 80 }), '等保云保等']) {
      const { groups, excluded } = parseSearch({ keyword });
      const expected = ids.filter((_, index) => {
        const holds = ({ text }: Term) => normalizeForSearch(bodies[index]!).includes(text);
        return groups.every((group) => group.some(holds)) && !excluded.some(holds);
      });
      const { rows } = await reader.call(SEARCH, { keyword, period: 'year', pageSize: 100 });
      expect([keyword, rows.map(({ id }) => id).sort()]).toEqual([keyword, expected.sort()]);
    }
    await own.close();
  });
});
