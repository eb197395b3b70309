import fc from 'fast-check';
import { facts as factsSchema } from '@/lib/contract/facts';
import { documentOf } from './document';
import { gather, readNotice } from './read';
import { AWARD, CANDIDATES, CONTRACT, CORRECTION, recordOf, table, TENDER } from './testing/read-sample';

const summaryTable = (budget: string) =>
  table(
    '公告信息：',
    '采购项目名称|校园网',
    '采购单位|青岚市教育局',
    '行政区域|鄞州区|公告时间|2026年03月02日 10:26',
    `预算金额|${budget}`,
    '代理机构联系方式|0574-88001234',
  );

test('each fact keeps the passage that it came from', () => {
  const html =
    '<p>项目编号：QL-2026-007</p><p>预算<b>金额</b>：62.8 万元</p><p>采 购 人：宁波市教育局</p><p>投标截止时间：2026年3月9日9:00</p>';
  const { facts, evidence, text } = readNotice(recordOf({ html }));
  const stated = Object.entries(facts).filter(([, value]) => value !== null && `${value}` !== '');
  expect(new Set(evidence.map(({ fact }) => fact))).toEqual(new Set(stated.map(([fact]) => fact)));
  expect(evidence.find(({ fact }) => fact === 'budget')).toMatchObject({
    where: 'body',
    passage: '预算金额：62.8 万元',
  });
  for (const { where, span, passage } of evidence)
    expect((where === 'title' ? TENDER : text).slice(...span!)).toBe(passage);
});

test.each([
  ['￥0.000000万元（人民币）', 0],
  ['￥0.007972万元（人民币）', 7972],
  ['￥90万元（人民币）', 90_000_000],
])('the body beats a summary table that says %s, and the conflict is shown', (budget, value) => {
  const { facts, conflicts } = readNotice(recordOf({ html: `${summaryTable(budget)}<p>预算金额：797217元</p>` }));
  expect(facts.budget).toBe(79_721_700);
  expect(conflicts).toMatchObject([{ fact: 'budget', value, where: 'body' }]);
});

test('a summary table that only rounds the body is no conflict, and stands in when the body is silent', () => {
  expect(readNotice(recordOf({ html: `${summaryTable('79.72万元')}<p>预算金额：797217元</p>` })).conflicts).toEqual([]);
  expect(readNotice(recordOf({ html: `${summaryTable('79.72万元')}<p>详见附件</p>` })).facts).toMatchObject({
    budget: 79_720_000,
    region: '330212',
  });
});

test('two deadlines in one body are a conflict', () => {
  const { facts, conflicts } = readNotice(
    recordOf({ text: '投标截止时间：2026年3月9日9:00。投标截止时间：2026年3月10日9:00' }),
  );
  expect(facts.bidDeadline).toBe('2026-03-09 09:00');
  expect(conflicts).toMatchObject([{ fact: 'bidDeadline', value: '2026-03-10 09:00' }]);
});

test('a given value wins over the body, unless it has slipped a unit or lacks the hour', () => {
  const text = '预算金额：80万元 投标截止时间：2026年3月9日9:00';
  expect(readNotice(recordOf({ text, budget: '90万', bidDeadline: '2026-03-09' }))).toMatchObject({
    facts: { budget: 90_000_000, bidDeadline: '2026-03-09 09:00' },
    conflicts: [{ fact: 'budget', value: 80_000_000, where: 'body' }],
  });
  expect(readNotice(recordOf({ text, budget: '80元' }))).toMatchObject({
    facts: { budget: 80_000_000 },
    conflicts: [{ value: 8000, where: 'given' }],
  });
  // So small a sum with no unit is likelier to be 万元: it stays empty, and the body speaks alone.
  const bare = recordOf({ text, budget: '80' });
  expect(bare.budget).toBeNull();
  expect(readNotice(bare)).toMatchObject({ facts: { budget: 80_000_000 }, conflicts: [] });
});

test('an attachment supplies only what the body lacks', () => {
  const record = recordOf({ title: AWARD, text: '项目编号：QL-2026-007 中标人：详见附件' });
  const html = `<p>项目编号：SF-9999</p>${table('中标人|中标金额（万元）', '云杉科技有限公司|90')}`;
  const { facts, evidence, attachmentText } = readNotice(record, [{ name: '结果.docx', html, text: null }]);
  expect(facts).toMatchObject({ projectNo: 'QL-2026-007', winners: ['云杉科技有限公司'], awardAmount: 90_000_000 });
  expect(evidence.find(({ fact }) => fact === 'winners')).toMatchObject({
    where: 'attachment',
    attachment: '结果.docx',
    span: null,
  });
  expect(attachmentText).toContain('SF-9999');
});

test('the text is all that is visible, with no blank where only an inline tag stood', () => {
  const html =
    '<title>站名</title><style>p{}</style><p>5<b>G</b>专<span>线</span>&amp;<script>x()</script>云</p><!-- 注 --><div>A</div>B';
  expect(readNotice(recordOf({ html })).text).toBe('5G专线&云\nA\nB');
});

test('a notice that breaks the rules keeps its text and has no facts', () => {
  const reading = readNotice({ ...recordOf({ text: '预算金额：80万元' }), items: null as never });
  expect(reading).toMatchObject({ text: '预算金额：80万元', facts: { budget: null }, evidence: [] });
  expect(reading.fault).toContain('Error');
});

test('any jumble of notice wording gives valid facts, with passages that stand in the text', () => {
  const pieces =
    '<table>|<tr>|<td>|<td rowspan=3 colspan=2>|</table>|<p>|\n|\t| |：|，|（|）|预算金额|中标人|供应商名称|中标金额|第一名|采购人|云杉科技有限公司|包1|序号|1|92.5|99999999999999|万元|%|投标截止时间|2026年3月9日|至|服务期|三年|联系人|品牌|项目编号|𠮷'.split(
      '|',
    );
  const body = fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(
      body,
      fc.constantFrom('html', 'text'),
      fc.constantFrom(TENDER, AWARD, CANDIDATES, CONTRACT, CORRECTION),
      (content, form, title) => {
        const record = recordOf({ title, [form]: content });
        const document = documentOf(record);
        const { facts, evidence } = gather(record, document, []);
        factsSchema.parse(facts);
        for (const { where, span, passage } of evidence)
          if (where === 'body') expect(document.text.slice(...span!).toWellFormed()).toBe(passage);
      },
    ),
    { seed: 4, numRuns: 400 },
  );
});

describe('hostile bodies', () => {
  test('labels that each run on through all later lots give a bounded list', () => {
    const text = '中标人：\n包1：云杉科技有限公司 90万元\n'.repeat(3000);
    expect(readNotice(recordOf({ title: AWARD, text })).facts.winners).toEqual(['云杉科技有限公司']);
  });

  test('a 5 MB body is all kept, and facts are read from both its ends', () => {
    const html = `<p>预算金额：80万元</p>${'<p>本段只是填充。</p>'.repeat(190_000)}<p>采购人：青岚市数据局</p>`;
    const { facts, text } = readNotice(recordOf({ html }));
    expect(facts).toMatchObject({ budget: 80_000_000, buyer: '青岚市数据局' });
    expect(text.length).toBeGreaterThan(190_000 * 8);
  });

  test.each([
    ['10,000 nested tags', `${'<div><b>'.repeat(10_000)}预算金额：80万元`],
    ['10,000 nested tables', `${'<table><tr><td>'.repeat(10_000)}预算金额：80万元`],
    ['a span of a million', '<table><tr><td colspan=1000000 rowspan=1000000>预算金额<td>80万元</table>'],
  ])('%s is read', (_, html) => {
    expect(readNotice(recordOf({ html })).facts.budget).toBe(80_000_000);
  });
});
