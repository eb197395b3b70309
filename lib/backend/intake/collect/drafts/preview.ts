import { readNotice } from '@/lib/backend/reading/extract/read';
import { parseRecord } from '@/lib/backend/reading/record/record';
import { detailParser } from '@/lib/backend/intake/sources/custom/read-detail';
import { attempt, readList, repeats, sampleOf, type Fetch } from '@/lib/backend/intake/sources/custom/sampling';
import { isPaged } from '@/lib/backend/intake/sources/custom/templates';
import type { Detail, Entry, ListPage } from '@/lib/backend/intake/sources/model/types';
import type { PreviewedNotice } from '@/lib/contract/source-drafts';
import type { SourceRules } from '@/lib/contract/source-rules';
import { regionName } from '@/lib/domain/regions';
import { troubleOf } from '../trouble';
import type { Preview } from './tables';

type Findings = Preview['findings'];

const ROWS_SHOWN = 10;
const EXCERPT = 400;

export function previewOf({ row, attachments }: Detail, position: number, withBody: boolean): PreviewedNotice[] {
  const parsed = parseRecord(row);
  if ('refusal' in parsed) return [];
  const { title, publishedAt, url } = parsed.record;
  const { facts, text } = readNotice(parsed.record);
  const { type, buyer, projectNo, budget, region } = facts;
  return [
    {
      ...{ id: String(position), title, publishedAt, url, type, buyer, projectNo, budget },
      regionName: region && regionName(region),
      excerpt: (withBody && text.slice(0, EXCERPT).toWellFormed()) || null,
      files: attachments.map(({ name }) => name),
    },
  ];
}

async function trySecondPage(rules: SourceRules, first: ListPage, fetch: Fetch): Promise<Findings> {
  if (!isPaged(rules)) return [{ level: 'warning', text: { key: 'collect.preview.notPaged' } }];
  const second = await attempt(() => readList(rules, 2, fetch));
  if ('error' in second) {
    const failed = { level: 'warning', text: { key: 'collect.preview.secondFailed' } } as const;
    return [failed, { level: 'warning', text: troubleOf(second.error).wording }];
  }
  const { entries } = second.value;
  return repeats(entries, first.entries)
    ? [{ level: 'warning', text: { key: 'collect.preview.secondRepeats' } }]
    : [{ level: 'success', text: { key: 'collect.preview.second', values: { count: entries.length } } }];
}

export const asListed = ({ row, attachments = [] }: Entry): Detail => ({ row, attachments });

/** What a run would make of a list's first rows, with what its second page and two of its notices gave. */
export async function previewRules(rules: SourceRules, fetch: Fetch): Promise<Preview> {
  const first = await readList(rules, 1, fetch);
  const { entries, unreadable } = first;
  if (entries.length === 0) {
    return { notices: [], findings: [{ level: 'error', text: { key: 'collect.preview.noRows' } }] };
  }
  const findings: Findings = [
    { level: 'success', text: { key: 'collect.preview.first', values: { count: entries.length } } },
  ];
  if (unreadable > 0) {
    findings.push({ level: 'warning', text: { key: 'collect.notes.unreadable', values: { count: unreadable } } });
  }
  findings.push(...(await trySecondPage(rules, first, fetch)));

  const tried: Detail[] = [];
  for (const entry of sampleOf(entries)) {
    const { detail: request } = entry;
    const page = request && (await attempt(async () => detailParser(rules)(await fetch(request), entry)));
    if (page && 'error' in page) findings.push({ level: 'warning', text: troubleOf(page.error).wording });
    tried.push(page && 'value' in page ? page.value : asListed(entry));
  }
  const bodies = tried.filter(({ row, attachments }) => row.html || attachments.length > 0).length;
  if (rules.bodyFrom !== 'none') {
    const text = { key: 'collect.preview.bodies', values: { bodies, tried: tried.length } } as const;
    findings.push({ level: bodies === tried.length ? 'success' : 'warning', text });
  }
  const notices = entries
    .slice(0, ROWS_SHOWN)
    .flatMap((entry, at) => previewOf(tried[at] ?? asListed(entry), at, at < tried.length));
  return { notices, findings };
}
