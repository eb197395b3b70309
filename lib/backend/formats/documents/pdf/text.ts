import iconv from 'iconv-lite';
import type { PDFPageProxy } from 'pdfjs-dist';
import { plainCharacters } from '@/lib/domain/radicals';
import type { Run } from '../layout/page';
import { apply, type Matrix } from './matrix';

const ORDINARY = /[\w\s.,:;()/%\-·×°¥\u2010-\u27bf\u3000-\u303f\uff00-\uffef]/;
/** A font with fewer different characters is one of bullets or ticks. */
const FEWEST_CHARACTERS = 8;

/** A page's text, and the share of it that is in fonts which do not say what their shapes mean. */
export async function textOf(page: PDFPageProxy, view: Matrix): Promise<{ runs: Run[]; unmapped: number }> {
  const { items } = await page.getTextContent();
  const runs: Run[] = [];
  const byFont = new Map<string, string>();
  for (const item of items) {
    if (!('str' in item) || !item.str.trim()) continue;
    const [a, b, c, d, e, f] = item.transform as Matrix;
    const [left, baseline] = apply(view, e, f);
    const [aheadX, aheadY] = apply(view, e + a, f + b);
    // Slanted text is a watermark or a seal.
    if (Math.abs(aheadY - baseline) > Math.abs(aheadX - left) / 10) continue;
    const text = plainCharacters(item.str);
    byFont.set(item.fontName, (byFont.get(item.fontName) ?? '') + text);
    // A character that the font lacks comes as a control.
    runs.push({ text: text.replace(/\p{Cc}/gu, ''), left, right: left + item.width, baseline, size: Math.hypot(c, d) });
  }
  const texts = [...byFont.values()];
  return { runs, unmapped: texts.filter(isGibberish).join('').length / Math.max(texts.join('').length, 1) };
}

/** Such a font gives the numbers of its shapes as characters: controls, signs, other scripts and very rare Chinese. */
function isGibberish(text: string): boolean {
  const characters = [...new Set(text)];
  const strange = new Set(characters.filter((each) => !ORDINARY.test(each) && !isCommonChinese(each)));
  const count = [...text].filter((each) => strange.has(each)).length;
  return (strange.size >= FEWEST_CHARACTERS || count > 60) && count > text.length * 0.4;
}

/** The 6,763 characters of GB2312. */
function isCommonChinese(character: string): boolean {
  const [lead = 0, trail = 0] = iconv.encode(character, 'gbk');
  return lead >= 0xb0 && lead <= 0xf7 && trail >= 0xa1;
}
