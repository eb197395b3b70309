import type { Canvas } from '@napi-rs/canvas';
import { cutOut, type Strip } from './geometry';
import type { Letter } from './letters';
import { run, type Models } from './models';

/** The reader takes lines of this height, and answers once for each step along them. */
const [HEIGHT, STEP] = [48, 8];
const LONGEST = 4000;

export async function readLine(picture: Canvas, strip: Strip, { reader, alphabet }: Models): Promise<Letter[]> {
  const scale = Math.min(HEIGHT / strip.thickness, LONGEST / strip.length);
  const width = Math.max(Math.ceil((strip.length * scale) / STEP), 4) * STEP;
  const scores = await run(reader, cutOut(picture, strip, scale, [width, HEIGHT]));
  const letters: Letter[] = [];
  let previous = 0;
  for (let step = 0; step < width / STEP; step++) {
    const choices = scores.subarray(step * alphabet.length, (step + 1) * alphabet.length);
    let best = 0;
    for (let at = 1; at < choices.length; at++) if ((choices[at] ?? 0) > (choices[best] ?? 0)) best = at;
    const [last, sureness = 0] = [letters.at(-1), choices[best]];
    // A letter may be answered at several steps running.
    if (best > 0 && best === previous && last) last.sureness = Math.max(last.sureness, sureness);
    else if (best > 0)
      letters.push({ text: alphabet[best] ?? '', offset: ((step + 0.5) * STEP - width / 2) / scale, sureness });
    previous = best;
  }
  return letters;
}
