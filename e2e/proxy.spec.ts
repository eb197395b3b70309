import { createHash } from 'node:crypto';
import { NGINX, startNginx } from './support/nginx';
import { TENDER } from './support/notices';
import { expect, fillSignInForm, followTitle, scriptIsReady, signIn, test } from './support/test';

test.skip(!NGINX && !process.env.CI, 'nginx is not installed');

const HOST = 'tenders.test';

const behindNginx = test.extend<{ origin: string }>({
  origin: async ({ workbench }, provide) => {
    const nginx = await startNginx(workbench.url);
    await provide(`http://${HOST}:${nginx.port}`);
    await nginx.stop();
  },
});

for (const javaScriptEnabled of [true, false]) {
  behindNginx.describe(`behind nginx, ${javaScriptEnabled ? 'with' : 'without'} script`, () => {
    behindNginx.use({ javaScriptEnabled });

    behindNginx("every redirect and link stays on the proxy's host and port", async ({ page, origin, workbench }) => {
      for (const path of ['/', '/workbench', '/workbench/', '/workbench/nope']) {
        await page.goto(origin + path);
        await expect(page).toHaveURL(`${origin}/workbench/index`);
      }

      const search = `${origin}/workbench/opportunityCheck?keyword=${encodeURIComponent('等保')}&scope=title`;
      await page.goto(search);
      expect(page.url()).toContain(`${origin}/workbench/login?redirect=`);
      await fillSignInForm(page, await workbench.addUser());
      await expect(page).toHaveURL(search);
      await followTitle(page, TENDER.title);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(TENDER.title);
      if (!javaScriptEnabled) return;

      await scriptIsReady(page);
      expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
      await page.getByRole('button', { name: '复制链接' }).click();
      await expect(page.getByText('已复制')).toBeVisible();
      const link = page.url().split('?')[0]!;
      await page.goto(search);
      const box = page.locator('main').getByRole('searchbox', { name: '关键词' });
      await box.clear();
      await box.press('ControlOrMeta+v');
      await expect(box).toHaveValue(link);
      expect(link).toContain(`${origin}/workbench/bidsDetails/`);
    });
  });
}

behindNginx('a 50 MB upload arrives whole', async ({ page, origin, workbench }) => {
  const buffer = Buffer.from(`${' '.repeat(50_000)}\n`.repeat(1050) + JSON.stringify(TENDER));
  const proxy = `${origin.replace(HOST, '127.0.0.1')}/workbench`;
  await signIn(page, proxy, await workbench.addUser('administrator'));
  const file = { name: 'fifty-megabytes.jsonl', mimeType: 'text/plain', buffer };
  const reply = await page.request.post(`${proxy}/api/workbenches/import/upload`, { multipart: { file } });
  expect(await reply.json()).toMatchObject({ success: true });

  const chunks = await workbench.inStore(({ db }) =>
    db
      .selectFrom('fileChunks')
      .innerJoin('files', 'files.id', 'fileId')
      .select('bytes')
      .where('name', '=', file.name)
      .orderBy('position')
      .execute(),
  );
  const hashOf = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');
  expect(hashOf(Buffer.concat(chunks.map(({ bytes }) => bytes)))).toBe(hashOf(buffer));
});
