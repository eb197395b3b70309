import { Failure } from '@/lib/backend/platform/core/failure';
import type { Settings } from '@/lib/backend/platform/core/settings';
import type { SourceDraft } from '@/lib/contract/source-drafts';
import { sourceRules, type SourceRules } from '@/lib/contract/source-rules';
import { portalOf, repairOf, settingsOf } from '../sources/open';
import type { Source } from '../tables';

/** The rules that read a source now, or that describe its built-in reader. */
export function rulesOf(source: Source, environment: Settings): SourceRules {
  const [portal, settings] = [portalOf(source), settingsOf(source, environment)];
  if (source.portal === 'custom') return sourceRules.parse(settings);
  if (!portal.describe) throw new Failure('conflict', { key: 'collect.preview.noRules' });
  return sourceRules.parse(repairOf(source) ?? portal.describe(portal.settings.parse(settings).baseUrl).rules);
}

/** How the site is asked, without how its replies are read, which is then proposed again. */
export function requestsOnly({
  url,
  pageUrl,
  postBody,
  lastPage,
  referer,
  area,
  linkUrl,
  detailUrl,
  detailBody,
}: SourceRules): SourceDraft['rules'] {
  return { url, pageUrl, postBody, lastPage, referer, area, linkUrl, detailUrl, detailBody };
}

/** The category that a built-in source's preview reads. */
export function firstCategory(source: Source, environment: Settings): string {
  const parsed: { baseUrl: string; categories?: string[] } = portalOf(source).settings.parse(
    settingsOf(source, environment),
  );
  return parsed.categories?.[0] ?? '';
}
