import { load } from 'cheerio';
import { Failure } from '@/lib/backend/platform/core/failure';
import { splitPick } from '@/lib/backend/intake/sources/custom/picks';
import type { SourceRules } from '@/lib/contract/source-rules';

const PICKS = ['rows', 'title', 'link', 'date', 'region', 'buyer', 'body'] as const;

/** Refuses a rule that is no CSS selector, beside its own field. */
export function checkSelectors(rules: SourceRules): void {
  if (rules.format === 'json') return;
  if (!rules.rows && rules.format === 'feed') throw new Failure('badInput', { key: 'input.required' }, 'rows');
  const page = load('').root();
  for (const name of PICKS) {
    try {
      page.find(name === 'rows' ? rules.rows : splitPick(rules[name]).selector);
    } catch {
      throw new Failure('badInput', { key: 'collect.input.selector' }, name);
    }
  }
}
