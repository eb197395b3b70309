import fc from 'fast-check';
import { workbookOf } from '@/lib/backend/formats/documents/testing/files';
import type { Choices } from './columns/mapping';
import { titleIn } from './formats/document-title';
import { read } from './testing/read';

const TITLE = '青岚市教育局校园网络升级项目公开招标公告';

describe('sums', () => {
  /** The sums in yuan of a column under this header, or the columns that are asked about. */
  async function sums(header: string, cells: (string | number)[], choices: Choices = {}, title = '专线项目') {
    const file = [`标题,发布时间,${header}`, ...cells.map((cell) => `${title},2026-03-09,${cell}`)].join('\n');
    const { questions, records } = await read('a.csv', file, choices);
    if (questions.length > 0) return 'asked';
    return (records as { budget: number | null; awardAmount: number | null }[])
      .flatMap(({ budget, awardAmount }) => (header.includes(',') ? [budget, awardAmount] : [budget]))
      .map((fen) => fen && fen / 100);
  }

  test.each<[string, (string | number)[], Choices, unknown]>([
    ['预算,中标金额', ['62.8,17237661'], {}, 'asked'],
    ['预算,中标金额', ['62.8,17237661'], { unit: 'wan' }, [628_000, 17_237_661]],
    ['预算,中标金额', ['3.2,30000'], { unit: 'wan' }, [32_000, 30_000]],
    ['预算,中标金额', ['62.8,900'], { units: { 预算: 'wan', 中标金额: 'yuan' } }, [628_000, 900]],
    ['预算', [12000, 35000], { unit: 'wan' }, [120_000_000, 350_000_000]],
    ['budget', [62.8], { unit: 'wan' }, [628_000]],
    ['预算', [62.8, 130, 86, 1200000], {}, 'asked'],
    ['预算', [62.8, 130, 86, 1200000], { unit: 'wan' }, [628_000, 1_300_000, 860_000, null]],
    ['预算', [628000, 1300000, 86], {}, [628_000, 1_300_000, null]],
    ['预算（万元）', [1250000, 628000], {}, 'asked'],
    ['预算（万元）', [1250000, 628000], { unit: 'wan' }, 'asked'],
    ['预算（万元）', [1250000], { unit: 'yuan' }, [1_250_000]],
    ['预算（万元）', [1250000], { units: { '预算（万元）': 'wan' } }, [12_500_000_000]],
    ['预算（万元）', [62.8, 130, 628000], {}, [628_000, 1_300_000, null]],
    ['预算（万元）', [473, 26000, 394231], {}, [4_730_000, 260_000_000, 3_942_310_000]],
    ['预算（元）', [62.8, 130, 86], {}, 'asked'],
    ['预算（元）', [800], {}, [800]],
    ['budget', [62.8, '约2236.90', 4800, '62.8元'], {}, [null, null, 4800, 62.8]],
  ])('%s over %j with %j', async (header, cells, choices, expected) => {
    expect(await sums(header, cells, choices)).toEqual(expected);
  });

  test('building works cost more than a few thousand yuan', async () => {
    expect(await sums('budget', [2236.9, '约22369', 223690], {}, '污水管网改造工程')).toEqual([null, null, 223_690]);
    expect(await sums('budget', [48], {}, '城乡建设局关于纯净水的网上超市采购项目')).toEqual([48]);
    expect(await sums('budget', [795], {}, '城投公司关于电热水器1件的竞价采购成交公告')).toEqual([795]);
  });
});

describe('columns', () => {
  const DAY = '2020-12-11';

  test.each([
    ['项目标题,公布时间', DAY],
    ['招标信息名称,接收日期', DAY],
    ['name,time', DAY],
    ['name,ctime', '1607652000'],
    ['Notice Name,release_date', `[${DAY}]`],
    ['标题,日期', `['${DAY}']`],
    ['事项,登出', `发布时间：${DAY}`],
  ])('%s over %s', async (header, day) => {
    expect(await read('a.csv', `${header}\n${TITLE},${day}`)).toMatchObject({
      questions: [],
      records: [{ title: TITLE, publishedAt: expect.stringContaining(DAY) }],
    });
  });

  test('headers are read by their words, cells overrule a guess, and what is left is named', async () => {
    const { records, remarks } = await read(
      'a.csv',
      '序号,项目标题,项目标号,ctime,公布时间,截止报名时间,响应文件递交截止日期,中选单位,中选金额(万元),招标控制价说明,项目链接,去处,跟进人\n' +
        `1,${TITLE},QL-7,2020-12-30,${DAY},2020-12-18,2020-12-31,"['云杉科技有限公司', '远帆网络有限公司']",12,见附件,点此,https://a.example/1,林小舟`,
    );
    expect(records).toMatchObject([
      {
        ...{ projectNo: 'QL-7', publishedAt: DAY, documentDeadline: '2020-12-18', bidDeadline: '2020-12-31' },
        ...{ winners: ['云杉科技有限公司', '远帆网络有限公司'], awardAmount: 12_000_000, url: 'https://a.example/1' },
      },
    ]);
    expect(remarks).toContain('4 columns are not imported: ctime、招标控制价说明、项目链接、跟进人');
  });

  test('a sheet with no header keeps its first row', async () => {
    expect((await read('a.csv', `${TITLE},${DAY}\n${TITLE}（二次）,${DAY}`)).records).toHaveLength(2);
  });

  test("剑鱼's JSON", async () => {
    const row = { id: 'AB%3D', title: TITLE, publishTime: 1742377733, area: '浙江', city: '宁波市', site: '青岚网' };
    const more = { bidAmount: 8800, bidEndTime: 1743499800, signEndTime: 1743404400, detail: '正文', subtype: '成交' };
    const file = JSON.stringify([{ ...row, ...more, winnerInfo: [{ winner: '云杉科技有限公司', winnerId: 'x' }] }]);
    expect((await read('a.json', file)).records).toMatchObject([
      {
        ...{ awardAmount: 880_000, bidDeadline: '2025-04-01 17:30', documentDeadline: '2025-03-31 15:00' },
        ...{ winners: ['云杉科技有限公司'], source: '青岚网', text: '正文', type: '成交' },
      },
    ]);
  });

  const [A, B, C] = ['甲', '乙', '丙'].map((name) => `${name}校专线招标公告`) as [string, string, string];
  test.each<[string, string[][], string[]]>([
    [
      'beside it',
      [
        ['标题', '日期', '标题', '日期'],
        [A, DAY, B, DAY],
        [C, DAY],
      ],
      [A, B, C],
    ],
    [
      'beside it and lower',
      [
        ['标题', '日期'],
        [A, DAY, '', '发布时间', '项目名称'],
        ['', '', '', DAY, B],
      ],
      [A, B],
    ],
    [
      'under it',
      [
        ['标题', '日期'],
        [A, DAY],
        ['发布时间', '公告名称'],
        [DAY, B],
      ],
      [A, B],
    ],
    [
      'of counts',
      [
        ['标题', '日期', '', '地区', '条数'],
        [A, DAY, '', '浙江', '3'],
        ['', '', '', '福建', '1'],
      ],
      [A],
    ],
  ])('a second table %s', async (_, rows, titles) => {
    expect(await read('a.xlsx', workbookOf({ 数据: rows }))).toMatchObject({
      refused: [],
      records: titles.map((title) => ({ title, publishedAt: DAY, region: null })),
    });
  });

  test('an empty column within a table parts nothing', async () => {
    const file = `标题,日期,,采购人,地区\n${A},${DAY},,青岚市教育局,浙江`;
    expect((await read('a.csv', file)).records).toMatchObject([{ buyer: '青岚市教育局', region: '浙江' }]);
  });

  test('a day that is still to come is refused', async () => {
    expect((await read('a.csv', `标题,日期\n${A},2062-03-09`)).refused).toEqual(['2 record.future']);
  });
});

describe('pages', () => {
  const BODY = [
    '一、项目基本情况',
    '项目编号：QL-7',
    '预算金额：90万元',
    '提交投标文件截止时间：2026年3月30日 09:30',
    '采购人：青岚市教育局',
  ];
  const FRAME = [
    '青岚市公共资源交易网',
    '公开透明 公平竞争 公正诚信',
    '让每一次采购都在阳光下运行',
    '首页',
    '政府采购公告',
    '中标结果公示',
    '通知公告',
  ];
  const OTHERS = [1, 2, 3, 4, 5].map((at) => [`白鹭县第${at}小学食堂设备项目招标公告`, `发布时间：2026-02-0${at}`]);

  test.each<[string, string[]]>([
    [
      'under menus and slogans',
      [...FRAME, '当前位置：首页 > 采购公告', TITLE, '发布时间：2026-03-09 来源：本站', ...BODY],
    ],
    ['after a list of others', [...FRAME, ...OTHERS.flat(), TITLE, '时间：2026-03-09 浏览：31', ...BODY]],
    ['with no byline', [...FRAME, TITLE, ...BODY, '2026年3月9日']],
    ['on two lines', [...FRAME, TITLE.slice(0, 11), TITLE.slice(11), '发布时间：2026-03-09', ...BODY]],
    ["in the window's title", [`${TITLE}_青岚市政府采购网`, ...FRAME, ...BODY, '2026年3月9日']],
    ['over a bare date', [...FRAME, TITLE, '2026年3月9日 来源：本站', ...BODY, '2026年3月30日 09:30']],
    ['with no line ends', [TITLE + BODY.join('。').repeat(4), '2026年3月9日', '2026年3月30日 09:30']],
    ['on a cover', ['公 开 招 标 公 告', '项目名称：青岚市教育局校园网络升级项目', ...BODY, '2026年3月9日']],
  ])('a pasted title %s', async (_, lines) => {
    expect((await read('a.txt', lines.join('\n'))).records).toMatchObject([
      { title: TITLE, publishedAt: '2026-03-09' },
    ]);
  });

  test('a list of other notices beside one is left out, and alone it is no notice', async () => {
    const list = `<ul>${OTHERS.map(([title, day]) => `<li><a href="/n">${title}</a><span>${day}</span>`).join('')}</ul>`;
    const notice = `<h1>${TITLE}</h1><div>发布时间：2026-03-09</div><div><p>${BODY.join('<p>')}</div>`;
    for (const page of [list + notice, notice + list])
      expect((await read('a.html', `<html><body>${page}`)).records).toMatchObject([
        { title: TITLE, publishedAt: '2026-03-09', html: expect.not.stringContaining('食堂') },
      ]);
    await expect(read('a.html', `<html><body>${list}`)).rejects.toThrow('list of notices');
  });

  test('a document that is only read needs no day', async () => {
    const { records, refused } = await read('a.txt', [TITLE, ...BODY].join('\n'), { mayBeUndated: true });
    expect([records, refused]).toMatchObject([[{ title: TITLE, publishedAt: '' }], []]);
  });

  test('no order of menus and slogans hides a title', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(FRAME), (frame) => titleIn([...frame, TITLE, ...BODY].join('\n')) === TITLE),
      { seed: 2, numRuns: 60 },
    );
  });
});
