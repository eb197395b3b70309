import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { fromWan } from '@/lib/domain/money';
import { projectsOfRows } from './testing/answers';
import { award, correction, FIRST, lotsAward, SECOND, tender, termination } from './testing/notices';

/** Ids break ties, so the rows are linked under two orders of ids, which must agree. */
function bothWays<Result>(rows: NoticeRow[], ask: (projects: ReturnType<typeof projectsOfRows>) => Result): Result {
  const [one, other] = [1, -1].map((step) =>
    ask(projectsOfRows(rows.map((row, at) => ({ ...row, id: `${50 + at * step}` })))),
  );
  expect(other).toEqual(one);
  return one!;
}

const NAME = '青岚市教育局校园专线租用项目';
const call = tender('2026-03-02', '2026-03-23');
const saying = (day: string, text: string, ending = '更正公告') => correction(day, '', { title: NAME + ending, text });

test.each<[string, NoticeRow[], string]>([
  [
    'a 【变更】 under the next announcement number',
    [
      tender('2026-03-02', '2026-03-23', { number: 'ZJZBGG20260302002' }),
      tender('2026-03-03', '2026-03-24', { number: 'ZJZBGG20260303001', title: `${NAME}招标公告【变更】` }),
    ],
    'bidding 03-24',
  ],
  [
    'the second correction of one day',
    [
      call,
      correction('2026-03-05', '2026-03-30'),
      correction('2026-03-05', '2026-03-26', { title: `${NAME}第二次更正公告` }),
    ],
    'bidding 03-26',
  ],
  [
    'the correction that quotes the other',
    [
      call,
      correction('2026-03-05', '2026-03-30'),
      saying('2026-03-05', '原投标截止时间：2026年3月30日 09:30，现更正为：2026年3月26日 09:30'),
    ],
    'bidding 03-26',
  ],
  [
    'a late copy of an earlier correction',
    [
      call,
      correction('2026-03-05', '2026-03-26'),
      correction('2026-03-06', '2026-03-30'),
      correction('2026-03-07', '2026-03-26', { source: '全国网' }),
    ],
    'bidding 03-30',
  ],
  [
    'a meeting that is put off with no date',
    [call, saying('2026-03-05', '开标会议将延期组织，具体时间另行通知。', '延期通知')],
    'suspended ',
  ],
  [
    'a suspension that is lifted',
    [call, saying('2026-03-05', '因故暂停。', '暂停公告'), saying('2026-03-09', '现恢复采购。', '恢复公告')],
    'bidding 03-23',
  ],
  [
    'a correction that suspends in its body',
    [call, saying('2026-03-05', '因收到质疑，现暂停采购活动。')],
    'suspended ',
  ],
  [
    'a halt that is to be lifted',
    [call, saying('2026-03-05', '现中止采购，恢复时间另行通知。', '中止公告')],
    'suspended ',
  ],
  [
    'a halt that read as the end, and was lifted',
    [
      call,
      saying('2026-03-05', '因故中止。', '中止公告'),
      saying('2026-03-09', '投标截止时间：2026年3月30日 09:30', '恢复公告'),
    ],
    'bidding 03-30',
  ],
  ['a form’s warning', [call, saying('2026-03-05', '本项目开标时间如有延期，将另行通知。')], 'bidding 03-23'],
  [
    'a site visit that is still to be announced',
    [call, saying('2026-03-05', '现场踏勘时间另行通知。')],
    'bidding 03-23',
  ],
  [
    'a postponed second lot',
    [call, correction('2026-03-05', '2026-03-30', { title: `${NAME}包2更正公告` })],
    'bidding 03-23, bidding 03-30',
  ],
  [
    'a failed second lot',
    [call, termination('2026-03-10', { title: `${NAME}包2废标公告` })],
    'bidding 03-23, terminated 03-23',
  ],
])('the lots and deadlines after %s', (_, rows, expected) => {
  const lots = bothWays(rows, (projects) =>
    projects
      .flatMap(({ present }) => present.lots)
      .map(({ state, bidDeadline }) => `${state} ${bidDeadline?.slice(5, 10) ?? ''}`),
  );
  expect(lots.join(', ')).toBe(expected);
});

const NUMBER = '2026ABBHZ00188';
const letter = (ending: string, number: string, winners: string, awardAmount: string, more = {}) => ({
  ...{ title: NAME + ending, publishedAt: '2026-03-27', source: '交易中心', buyer: '青岚市教育局' },
  ...{ projectNo: number, winners, awardAmount, ...more },
});

test.each<[string, NoticeRow[], number[]]>([
  [
    'a certificate and a letter that names the work',
    [letter('见证书', NUMBER, FIRST, '288万元'), letter('（楼宇设备安装）中标通知书', `${NUMBER}-2`, FIRST, '288万元')],
    [288],
  ],
  [
    'a consortium under two names',
    [letter('见证书', NUMBER, FIRST, '1978万元'), letter('中标公告', NUMBER, `${SECOND}和${FIRST}`, '1978万元')],
    [1978],
  ],
  [
    'a re-tender’s result and its letter, which names no round',
    [
      letter('（二次）中标结果公告', NUMBER, FIRST, '92.7万元'),
      letter('中标通知书', `${NUMBER}01-1`, FIRST, '92.7万元'),
    ],
    [92.7],
  ],
  [
    'a fee that was taken for the sum',
    [letter('中标公告', NUMBER, FIRST, '500元'), letter('中标通知书', `${NUMBER}01`, FIRST, '933万元')],
    [933],
  ],
  [
    'two lots under one label',
    [
      letter('第1包中标通知书', `${NUMBER}-2`, FIRST, '124万元'),
      letter('第1包中标通知书', `${NUMBER}-2`, SECOND, '20万元'),
    ],
    [20, 124],
  ],
  [
    'every lot’s winners under each lot',
    [1, 2].flatMap((lot) => [
      letter(`第${lot}包中标公告`, `${NUMBER}-00${lot}`, FIRST, '72万元'),
      letter(`第${lot}包中标公告`, `${NUMBER}-00${lot}`, SECOND, '100万元'),
    ]),
    [72, 100],
  ],
  [
    'two lots that one firm won at one price',
    [1, 2].map((lot) => award('2026-03-27', FIRST, '10万元', {}, `（包${lot}）`)),
    [10, 10],
  ],
  ['several winners with only a total', [letter('中标公告', NUMBER, `${FIRST}、${SECOND}`, '148万元')], [148]],
])('the sums of %s', (_, rows, expected) => {
  const sums = bothWays(rows, (projects) =>
    projects.flatMap(({ lines }) => lines.flatMap(({ amount }) => amount ?? [])).sort((a, b) => a - b),
  );
  expect(sums).toEqual(expected.map(fromWan));
});

const THIRD = '石桥数据有限公司';
const one = award('2026-03-27', FIRST, '120万元');
const two = lotsAward('2026-03-27', [FIRST, 90], [SECOND, 30]);

test.each<[NoticeRow, string, string]>([
  [one, '原中标金额：120万元，现更正为：102万元', '云杉 102'],
  [one, '中标金额由1,200,000.00元变更为1,020,000.00元，其余不变。', '云杉 102'],
  [one, '因工作人员录入错误，中标金额误写为120万元，应为102万元。', '云杉 102'],
  [one, '中标金额更正为：人民币102万元。代理服务费更正为1.2万元。', '云杉 102'],
  [one, '原中标金额120万元不变。代理服务费更正为1.2万元。', '云杉 120'],
  [one, `原中标供应商：${FIRST}\n中标金额：120万元\n现更正为：\n中标供应商：${SECOND}\n中标金额：125万元`, '白鹭 125'],
  [one, `中标供应商：${FIRST}\n中标金额：120万元\n现更正为：\n中标供应商：${SECOND}\n中标金额：125万元`, '白鹭 125'],
  [one, `中标供应商由“${FIRST}”变更为“${SECOND}”`, '白鹭 120'],
  [one, `原中标供应商${FIRST}放弃中标，现确定第二中标候选人${SECOND}为中标供应商，中标金额为125万元。`, '白鹭 125'],
  [one, `原中标供应商${FIRST}放弃中标，顺延${SECOND}为本项目中标供应商。`, '白鹭 '],
  [one, `序号\t更正项\t更正前内容\t更正后内容\n1\t中标金额\t120万元\t102万元`, '云杉 102'],
  [one, `更正项\t更正前内容\t更正后内容\n中标供应商\t${FIRST}\t${SECOND}\n中标金额\t120万元\t125万元`, '白鹭 125'],
  [one, `中标（成交）供应商名称：${FIRST}\n中标（成交）金额：1020000.000000元`, '云杉 102'],
  [one, '采购人地址更正为：青岚市文化路1号', '云杉 120'],
  [one, '经复核质疑成立，原中标结果无效，将重新开展采购活动。', ''],
  [
    one,
    `供应商名称：${FIRST}\n中标金额：120万元\n地址：文化路1号\n现更正为：\n供应商名称：${SECOND}\n中标金额：125万元`,
    '白鹭 125',
  ],
  [call, `中标供应商：${FIRST}\n中标金额：102万元`, '云杉 102'],
  [two, '第2包中标结果无效，将重新采购。', '云杉 90'],
  [two, '第2包原中标金额：30万元，现更正为：28万元', '云杉 90, 白鹭 28'],
  [two, '中标金额由30万元更正为28万元', '云杉 90, 白鹭 28'],
  [two, '中标金额更正为28万元', '云杉 90, 白鹭 30'],
  [two, `原中标供应商：${SECOND}，现更正为：${THIRD}`, '云杉 90, 石桥 30'],
])('a result’s correction %#: the lots afterwards', (result, text, expected) => {
  const rows = [result, saying('2026-04-03', text, '中标结果更正公告')];
  const lots = bothWays(rows, (projects) =>
    projects.flatMap(({ lines }) =>
      lines.map(({ winner, amount }) => `${winner?.slice(0, 2)} ${amount ? amount / 1e6 : ''}`),
    ),
  );
  expect(lots.join(', ')).toBe(expected);
});

test('a lot that is called again under the project’s number is tied to the award, and stays open', () => {
  const again = tender('2026-03-29', '2026-04-20', { title: '青岚市教育局自助打印机公开招标公告' });
  const found = bothWays([one, again], (projects) =>
    projects.map(({ present, retenderOf }) => [present.state, !!retenderOf]),
  );
  expect(found).toEqual([
    ['awarded', false],
    ['bidding', true],
  ]);
});

test('a table of old and new values moves the budget', () => {
  const moved = saying('2026-03-05', '更正项\t更正前内容\t更正后内容\n预算金额\t1500000元\t1350000元');
  expect(bothWays([call, moved], (projects) => projects.map(({ present }) => present.budget))).toEqual([fromWan(135)]);
});
