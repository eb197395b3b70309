import { parseHtml, readText } from '@/lib/backend/intake/sources/model/html-page';
import { isRecord, parseJson } from '@/lib/backend/intake/sources/model/json-reply';
import { mainText } from '@/lib/backend/intake/sources/model/main-text';
import type { OutsideReply } from '@/lib/backend/platform/outside/request';
import { bodyPath } from './json';
import { nameOf } from './selectors';

/** Ways to one notice's body, from the outermost to the closest. */
function bodyPicks(reply: OutsideReply): string[] {
  const text = readText(reply);
  const json = parseJson(text);
  if (isRecord(json)) return [bodyPath(json)];
  const page = parseHtml(text, reply.url);
  const names = (mainText(page) ?? []).map((part) => {
    const name = part.name === 'body' ? undefined : nameOf(part);
    return name && page.$(name).get(0) === part ? name : '';
  });
  return names.filter(Boolean);
}

/** The closest container that the sample notices share. Empty when they share none: each is then read by its wording. */
export function proposeBody(samples: OutsideReply[]): string {
  const [first = [], ...others] = samples.map(bodyPicks).filter((picks) => picks.length > 0);
  return first.findLast((pick) => others.every((picks) => picks.includes(pick))) ?? '';
}
