import type { Settings } from '@/lib/backend/platform/core/settings';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Portal, PortalSettings } from '@/lib/backend/intake/sources/model/portal';
import type { Source } from '../tables';
import { portalOf, repairOf, settingsOf, usualBaseUrl } from './open';

const FIELDS = ['baseUrl', 'categories', 'keywords'] as const;

/** People paste an address without its scheme, or with a slash at the end. */
function tidyAddress(address: string): string {
  const plain = address.normalize('NFKC').replace(/\/+$/, '');
  return plain.includes('://') ? plain : `http://${plain}`;
}

/** A form's values as a source's settings. The usual address is not stored, so that it follows the environment. */
export function settingsFromForm(
  portal: Portal,
  { baseUrl, categories = [], keywords = [] }: Partial<PortalSettings>,
  environment: Settings,
): Record<string, unknown> {
  const address = baseUrl && tidyAddress(baseUrl);
  const isOwn = address && address !== usualBaseUrl(portal, environment);
  const settings = { ...(isOwn && { baseUrl: address }), categories, keywords };
  const issue = portal.settings.safeParse(settings).error?.issues[0];
  if (!issue) return settings;
  const field = FIELDS.find((name) => name === issue.path[0]) ?? 'baseUrl';
  throw new Failure('badInput', { key: `collect.input.${field}` }, field);
}

/** New settings with the source's repair carried over, to its new address if that has changed. */
export function withRepair(
  source: Source,
  changed: Record<string, unknown>,
  keeps: boolean,
  environment: Settings,
): Record<string, unknown> {
  const repair = repairOf(source);
  if (!repair || !keeps) return changed;
  const [before, after] = [
    settingsOf(source, environment).baseUrl,
    changed.baseUrl ?? usualBaseUrl(portalOf(source), environment),
  ];
  const moved = Object.entries(repair).map(([name, rule]) => [
    name,
    String(rule).replace(String(before), () => String(after)),
  ]);
  return { ...changed, rules: Object.fromEntries(moved) };
}
