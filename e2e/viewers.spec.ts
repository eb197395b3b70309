import { pdfOf, pdfText } from '@/lib/backend/formats/documents/testing/files';
import { expect, PHONE, test } from './support/test';
import type { User } from './support/workbench';

const SAMPLES_A_SECOND = 8000;
const PDF = pdfOf([pdfText('投标须知', 72, 72, 20)]);

/** Silence, eight bits a sample. */
function wavOf(seconds: number) {
  const wav = Buffer.alloc(44 + seconds * SAMPLES_A_SECOND, 128);
  wav.write('RIFF----WAVEfmt --------------------data');
  // Sizes, then one channel of PCM, its rates, and the sample's width.
  const words = { 4: wav.length - 8, 16: 16, 20: 0x1_0001, 24: SAMPLES_A_SECOND, 28: SAMPLES_A_SECOND, 32: 0x8_0001 };
  for (const [at, value] of Object.entries({ ...words, 40: wav.length - 44 })) wav.writeUInt32LE(value, Number(at));
  return wav;
}

async function pageOfFile({ call }: User, name: string, bytes: Buffer) {
  const form = new FormData();
  form.set('file', new File([new Uint8Array(bytes)], name));
  return `/workbench/system/files/${(await call('POST /sysFileInfo/upload', form)).id}`;
}

test("a recording plays from any point, and a PDF opens in the browser's viewer", async ({ page, signInAs }) => {
  const user = await signInAs('administrator');
  await page.goto(await pageOfFile(user, '答疑会.wav', wavOf(300)));
  const part = page.waitForResponse(/sysFileInfo\/download/);
  const playedFrom = await page.locator('audio').evaluate(async (audio: HTMLAudioElement) => {
    audio.muted = true;
    await audio.play();
    audio.currentTime = 280;
    await new Promise((resolve) => audio.addEventListener('seeked', resolve));
    return Math.round(audio.currentTime / 10) * 10;
  });
  expect(playedFrom).toBe(280);
  expect((await part).status()).toBe(206);

  const fetched = page.waitForResponse(/sysFileInfo\/download/);
  await page.goto(await pageOfFile(user, '投标须知.pdf', PDF));
  expect((await fetched).headers()).toMatchObject({ 'content-type': 'application/pdf' });
  await expect(page.locator('main iframe')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a PDF is a link, not a frame', async ({ page, signInAs }) => {
    await page.goto(await pageOfFile(await signInAs('administrator'), '投标须知.pdf', PDF));
    await expect(page.getByRole('link', { name: '查看原版式' })).toHaveAttribute('href', /inline=true/);
    await expect(page.locator('main iframe')).toBeHidden();
  });
});
