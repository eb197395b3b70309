import fc from 'fast-check';

// prettier-ignore
const PIECES = [
  '0', '1', '9,', '.', ',', '，', ' ', '\u3000', '\n', '\r\n', '\t', '-', '—', '/', ':', '：', '、', '；', '。', '(', '（', ')', '）',
  '[', '【', '"', '“', '|', '%', '*', '\\', '\0', '\ud800', '😀', 'a', 'A1', '¥', '元', '万', '亿', '壹', '零', '十', '拾', '一、', '第',
  '年', '月', '日', '时', '至', '2026年5月6日', '2026-05-06', '09:30', '62.8万元', '包', '标段', '项目', '采购', '公告', '中标', '(二次)',
  '省', '市', '县', '浙江', '局', '中心', '公司', '有限公司', '分公司', '中国移动', '联合体', '名称：', '采购人：', '预算金额：', '中标供应商：',
  '中标金额：', '项目编号：', '投标截止时间：', '服务期限：', '第一中标候选人：', '联系电话：', '资格要求', '标题,发布时间\n',
  '<', '>', '&', '&#', '<p>', '</p>', '<div>', '<b>', '<br>', '<a href="/a.htm">', '<li>', '<table>', '<tr>', '<td>', '</td>',
  '<td colspan=999 rowspan=999>', '<!--', '<script>', '<meta ', '{', '}', '{"title":', '=E4',
];

const piece = fc.constantFrom(...PIECES);
const phrase = (most: number) => fc.array(piece, { maxLength: most, size: 'max' }).map((pieces) => pieces.join(''));

/** Jumbles of what notices are made of, and one short phrase repeated, which is what slows a pattern or a recursion. */
export function awkwardText(longest: number) {
  const repeated = fc
    .tuple(phrase(3), piece, phrase(2), phrase(3))
    .map(([head, one, more, tail]) => head + ''.padEnd(longest, one + more) + tail);
  return fc.oneof(phrase(60), repeated).map((text) => text.slice(-longest - 100));
}

/** One of the samples with a few bytes changed, dropped or repeated, or with pieces put in. */
export function spoilt(samples: Uint8Array[]) {
  const put = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    awkwardText(2000).map((text) => Buffer.from(text)),
  );
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 1, 4, 40, 1e9), put);
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 })).map(([sample, edits]) =>
    edits.reduce((bytes: Buffer, [place, dropped, added]) => {
      const at = place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + dropped)]);
    }, Buffer.from(sample)),
  );
}

const MOST_CPU_SECONDS = 2;

/** The inputs on which a parser threw anything but its own refusal, or took too long. */
export async function faultsOf<Input>(
  inputs: fc.Arbitrary<Input>,
  numRuns: number,
  parse: (input: Input) => unknown,
  refusals: (abstract new (...args: never[]) => Error)[] = [],
) {
  const faults: string[] = [];
  for (const input of fc.sample(inputs, { seed: Number(process.env.SOAK_SEED ?? 11), numRuns })) {
    const text = String(input);
    const shown = `${JSON.stringify(text.slice(0, 70))}…${JSON.stringify(text.slice(-30))} (${text.length})`;
    const before = process.cpuUsage();
    try {
      await parse(input);
    } catch (error) {
      if (!refusals.some((refusal) => error instanceof refusal))
        faults.push(`${shown}: ${(error as Error).stack?.slice(0, 400)}`);
    }
    const seconds = process.cpuUsage(before).user / 1e6;
    if (seconds > MOST_CPU_SECONDS) faults.push(`${shown}: ${seconds} s`);
    if (faults.length >= 4) break;
  }
  return faults;
}
