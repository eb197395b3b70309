import { load } from 'cheerio';
import { parseDocument } from 'htmlparser2';
import { readNotice } from '@/lib/backend/reading/extract/read';
import type { NoticeRecord, NoticeRow } from '@/lib/backend/reading/extract/types';
import { parseRecord } from '@/lib/backend/reading/record/record';
import { hasShared, readJsonLines, realNoticeFiles } from '@/lib/backend/testing/real-data';

const ROUNDS = 5;
const MOST_TIMES_PARSING = 3;
const MEGABYTE = 1_000_000;

/** Bodies made to provoke a slow pattern: each piece is repeated to the size asked for. */
const HOSTILE: Record<string, string> = {
  'plain paragraphs': '<p>本段只是填充。</p>',
  'nested tags': '<div><b>',
  'nested tables': '<table><tr><td>',
  'spans of a million': '<table><tr><td colspan=1000000 rowspan=1000000>供应商名称<td>中标金额</table>',
  'labels with no value': '预算金额:采购人:中标人:项目编号:联系人:',
  winners: '中标人:云杉科技有限公司 中标金额:90万元 ',
  dates: '投标截止时间:2026年3月9日至',
  corrections: '原预算金额:90万元现更正为原开标时间2026年3月9日',
  'parties and sentences': '确定云杉科技有限公司:你方受青岚局委托为',
  'flattened tables': '<p>序号</p><p>中标供应商</p><p>中标金额</p><p>1</p><p>云杉科技有限公司</p><p>90万元</p>',
  'runs of headings': '<p>供应商名称</p><p>数量</p><p>未知</p>',
  qualifiers: '第一中标候选预算最高投标总价',
  'lists of winners': '<p>包1:云杉科技有限公司 90万元</p><p>中标人:</p>',
  'headings of results': '<p>中标情况:</p><p>包1:名称:云杉科技有限公司(第一包)</p><p>包2:废标</p>',
  'open comments': '<!--[if',
  'notes in a table': '<p>名称</p><p>数量</p><p>预算金额</p><p>注:甲</p><p>注:乙</p>',
  'open spans': '<span style="',
  digits: '1',
  'open brackets': '(',
};

function recordsOf(rows: NoticeRow[]): NoticeRecord[] {
  return rows.map(parseRecord).flatMap((parsed) => ('record' in parsed ? parsed.record : []));
}

/** The least processor time of several rounds, in milliseconds, which a busy machine disturbs least. */
function timeOf(work: () => unknown, rounds = ROUNDS): number {
  const times = Array.from({ length: rounds }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.round(Math.min(...times));
}

function compareWithParsing(): void {
  const records = recordsOf(realNoticeFiles().flatMap((file) => readJsonLines(file).filter(({ html }) => html)));
  const over = (work: (record: NoticeRecord) => unknown): number => timeOf(() => records.forEach((each) => work(each)));
  const reading = over(readNotice);
  const parsers = {
    'cheerio (parse5)': over(({ html }) => load(html ?? '')),
    htmlparser2: over(({ html }) => parseDocument(html ?? '')),
  };
  console.log(`Reading ${records.length} real HTML notices: ${reading} ms`);
  for (const [name, parsing] of Object.entries(parsers)) {
    console.log(`Parsing them with ${name}: ${parsing} ms; reading costs ${(reading / parsing).toFixed(2)} times that`);
  }
  if (reading > MOST_TIMES_PARSING * Math.min(...Object.values(parsers))) {
    console.error(`Missed: reading may cost at most ${MOST_TIMES_PARSING} times what parsing costs`);
    process.exitCode = 1;
  }
}

function timeHostile(piece: string, bytes: number): number {
  const html = piece.repeat(bytes / Buffer.byteLength(piece));
  const records = recordsOf(
    ['招标公告', '中标公告', '结果更正公告'].map((title) => ({ title, publishedAt: '2026-03-02', html })),
  );
  return Math.max(...records.map((record) => timeOf(() => readNotice(record), 2)));
}

export function run(): void {
  if (hasShared) compareWithParsing();
  else console.log('No real notices in ../shared: the comparison with parsing is skipped');
  console.table(
    Object.entries(HOSTILE).map(([body, piece]) => ({
      body,
      '50 kB (ms)': timeHostile(piece, MEGABYTE / 20),
      '500 kB (ms)': timeHostile(piece, MEGABYTE / 2),
      '5 MB (ms)': timeHostile(piece, 5 * MEGABYTE),
    })),
  );
}
