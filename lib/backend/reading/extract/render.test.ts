import { load } from 'cheerio';
import fc from 'fast-check';
import { readNotice } from './read';
import { type Mark, renderBody } from './render';
import { recordOf, table } from './testing/read-sample';

const render = (html: string, marks: Mark[] = []) =>
  renderBody(recordOf({ html, url: 'https://portal.example/a/b.html' }), marks);

test("a portal's styles, scripts and empty paragraphs go", () => {
  const html =
    '<style>p{}</style><p class="x" id="y" style="color:red" onclick="x()">甲&nbsp;&nbsp;&nbsp;<b>乙</b></p><p>&nbsp;</p><script>x()</script>';
  expect(render(html)).toBe('<p>甲<strong> 乙</strong></p>');
});

test('tables keep their spans, within limits, and scroll by themselves', () => {
  expect(render('<table><tr><th colspan=1000000>甲<tr><td rowspan=2>乙<td></table>')).toBe(
    '<div class="table-scroll"><table><tbody><tr><th colspan="64">甲</th></tr><tr><td rowspan="2">乙</td><td></td></tr></tbody></table></div>',
  );
});

test('a table that only frames the page is unwrapped', () => {
  expect(load(render(table(`<p>甲</p>${table('乙|丙')}`)))('table')).toHaveLength(1);
});

test('links become absolute, and a picture becomes a link', () => {
  const $ = load(
    render(
      '<a href="../f.pdf">附件</a><a href=" javascript:x()">坏</a><img src="/scan.png"><img src="data:image/png;base64,AA">',
    ),
  );
  expect(
    $('a')
      .toArray()
      .map((a) => [a.attribs.href, a.attribs.rel, $(a).text()]),
  ).toEqual([
    ['https://portal.example/f.pdf', 'noopener noreferrer', '附件'],
    ['https://portal.example/scan.png', 'noopener noreferrer', 'scan.png'],
  ]);
});

test('plain text stays text, and flattened text is broken at its headings', () => {
  const text = `一、概况<b>${'很长'.repeat(100)}二、要求 1.满足规定；2.金额3.5万元十一、其他`;
  const $ = load(renderBody(recordOf({ text }), []));
  expect(
    $('p')
      .toArray()
      .map((p) => $(p).text().slice(0, 9)),
  ).toEqual(['一、概况<b>很长', '二、要求', '1.满足规定；', '2.金额3.5万元', '十一、其他']);
});

test('marks may overlap and cross cells', () => {
  const marks: Mark[] = [
    { span: [0, 4], anchor: 'budget', className: 'proof' },
    { span: [3, 5], className: 'hit' },
  ];
  const $ = load(render(table('预算|八十万'), marks));
  expect(
    $('mark')
      .toArray()
      .map((mark) => [$(mark).text(), mark.attribs.class, mark.attribs['data-anchors']]),
  ).toEqual([
    ['预算', 'proof', 'budget'],
    ['八', 'proof hit', 'budget'],
    ['十', 'hit', undefined],
  ]);
  expect($('#budget').next().text()).toBe('预算');
});

test('whatever the markup, only known tags come out, all the text is shown, and a mark covers its span', () => {
  const pieces = [
    ...'<table> </table> <tr> </tr> <td> </td> <th> <caption> <p> </p> <br> <b> </b> <sup> </sup> <pre> </a> <svg> <math> <textarea> <script> </script> <style> </style> <!-- --> < > " & &lt; &#0; 甲 乙丙 x'.split(
      ' ',
    ),
    ...[
      '<a href="javascript:x()">',
      '<a href=\'https://e.example/"onclick="x\'>',
      '<img src=x onerror=x()>',
      '<iframe src="https://e.example">',
      '<td colspan="2 onclick=x">',
      ' ',
      '\n',
    ],
  ];
  const squeeze = (text: string) => text.replace(/\s/g, '');
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }),
      fc.nat(20),
      fc.nat(20),
      (parts, start, length) => {
        const record = recordOf({ html: parts.join('') });
        const $ = load(
          renderBody(record, [{ span: [start, start + length], anchor: 'a', className: 'm' }]),
          null,
          false,
        );
        for (const element of $('*').toArray() as unknown as { name: string; attribs: Record<string, string> }[]) {
          expect(element.name).toMatch(/^(p|div|table|tbody|tr|td|th|a|strong|sup|sub|s|mark|span)$/);
          expect(Object.keys(element.attribs).join()).toMatch(
            /^(|class|id|class,data-anchors|href,target,rel|colspan)$/,
          );
          expect(element.attribs.href ?? 'https://').toMatch(/^https:\/\//);
        }
        const { text } = readNotice(record);
        expect(squeeze($.root().text())).toBe(squeeze(text));
        expect(squeeze($('mark').text())).toBe(squeeze(text.slice(start, start + length)));
      },
    ),
    { seed: 2, numRuns: 400 },
  );
});
