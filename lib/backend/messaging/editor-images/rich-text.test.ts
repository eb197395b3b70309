import { load } from 'cheerio';
import fc from 'fast-check';
import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { IMAGE_ADDRESS } from '@/lib/domain/rich-text';
import { DAY } from '@/lib/domain/time';
import { sanitizeRichText } from '@/lib/backend/formats/rich-text/sanitize';
import { keepRichText, releaseRichText } from './store';
import { PNG, uploadOf } from './testing/images';

test.each([
  ['<p onclick="x()" style="position:fixed">甲<script>x()</script></p>', '<p>甲</p>'],
  ['<h1>题</h1><b>粗</b><iframe src="/"></iframe><style>*{}</style>', '<h2>题</h2><strong>粗</strong>'],
  ['<a href="javascript:x()">链</a>', '<a target="_blank" rel="noopener noreferrer">链</a>'],
  ['预算 <100万 & 工期>3月\r\n\r\n第二段', '<p>预算 &lt;100万 &amp; 工期&gt;3月</p><p>第二段</p>'],
  ['<重要>请阅读', '<p>&lt;重要&gt;请阅读</p>'],
  [`<img src="${IMAGE_ADDRESS}../../workbenches/logout">`, ''],
])('%s becomes %s', (given, html) => {
  expect(sanitizeRichText(given).html).toBe(html);
});

test('no mix of markup leaves anything that a browser would run or fetch', () => {
  const tags = ['<p>', '</p>', '<svg>', '<math>', '<script>', '</script>', '<textarea>', '<xmp>', '<noscript>', '<!--'];
  const bits = ['<img src=x ', '<a href=', 'javascript:x', ' onerror=x', '"', '>', '<', '&lt;', '-->', '<table>', '字'];
  const markup = fc.array(fc.constantFrom(...tags, ...bits), { maxLength: 20 });
  const isHarmless = (parts: string[]) => {
    const $ = load(sanitizeRichText(`<p>${parts.join('')}`).html);
    expect($('script, svg, math, textarea, img, [onerror], [href^="javascript:"]')).toHaveLength(0);
  };
  fc.assert(fc.property(markup, isHarmless), { seed: 7, numRuns: 300 });
});

describeOnBothDatabases("the editor's images", (dialect) => {
  const { workbench, admin } = sharedWorkbench(dialect);
  const upload = async () => (await admin.call('POST /editor/upload', uploadOf('图.png', PNG))).url;
  const statusOf = async (url: string) => (await admin.request(url.replace('/workbench/api', ''))).status;

  test('are judged by content, and other files are not served as one', async () => {
    expect(await admin.send('POST /editor/upload', uploadOf('a.png', '<svg onload="x()"/>'))).toMatchObject({
      status: 400,
      fields: { file: expect.stringContaining('PNG') },
    });
    const url = await upload();
    await workbench.db.deleteFrom('editorImages').execute();
    expect(await statusOf(url)).toBe(404);
  });

  test.each([
    ['<p> </p>', 'input.required'],
    ['<p>甲<img src="https://example.invalid/a.png"></p>', 'editor.foreignImage'],
    [`<img src="${IMAGE_ADDRESS}abc">`, 'editor.imageGone'],
  ])('%s is refused', async (html, key) => {
    await expect(keepRichText(workbench.db, 'test', html)).rejects.toMatchObject({ wording: { key } });
  });

  test('stay while a text shows them', async () => {
    const urls = [await upload(), await upload(), await upload()];
    await keepRichText(workbench.db, 'kept', `<img src="${urls[0]}">`);
    await keepRichText(workbench.db, 'deleted', `<img src="${urls[1]}">`);
    await releaseRichText(workbench.db, 'deleted');
    await workbench.db
      .updateTable('files')
      .set({ createdAt: workbench.clock.time - 8 * DAY })
      .execute();
    urls.push(await upload());
    await admin.call('POST /sysTimers/run', { id: 'tidyEditorImages' });
    await workbench.runJobs();
    expect(await Promise.all(urls.map(statusOf))).toEqual([200, 404, 404, 200]);
  });
});
