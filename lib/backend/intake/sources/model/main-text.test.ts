import { describeWithShared, readJsonLines, sharedPath } from '@/lib/backend/testing/shared';
import { guessBody } from './body';
import { parseHtml, textOf } from './html-page';
import { faultOf } from '../testing/read-site';

const framed = (body: string) => `<div class="top">欢迎访问青岚市公共资源交易网 <a href="/">首页</a></div>
  <div class="wrap"><div class="side"><a href="/1">某项目中标金额更正公告</a></div><div class="text">${body}</div></div>
  <div class="foot">主办单位：青岚市财政局 地址：文化路1号</div>`;

const guess = (body: string) => textOf(guessBody(parseHtml(framed(body), 'http://site.example/')));

test('the words before and after a large table stay with it', () => {
  const table = `<div><table>${'<tr><td>供应商名称</td><td>青岚云网科技有限公司</td></tr>'.repeat(20)}</table></div>`;
  const text = guess(`<p>项目编号：QL-1</p>${table}<p>如有异议，请在三日内提出。</p>`);
  expect(text).toMatch(/^项目编号.*三日内提出。$/);
});

test('a frame whose notice a script would fill has no body', () => {
  expect(faultOf(() => guess('加载中…'))).toBe('layoutChanged');
});

describeWithShared('real bodies in an invented frame', () => {
  test.each(['ningbo', 'yichang'])('%s: each is found whole, without the frame', (name) => {
    const rows = readJsonLines<{ id: string; html?: string }>(sharedPath('notices', `${name}.jsonl.gz`));
    const sample = rows.filter(({ id, html }) => html && /^[^0-4]/.test(id)).slice(0, 8);
    expect(sample).toHaveLength(8);
    for (const { html } of sample) {
      const alone = parseHtml(html!, 'http://site.example/').$('body');
      alone.find('style, script, title').remove();
      expect(guess(html!)).toBe(textOf(alone));
    }
  });
});
