import { contract, type Route } from '@/lib/contract';
import type { Change } from '@/lib/contract/logs';
import { regionName } from '@/lib/domain/regions';

export type Snapshot = Record<string, unknown>;

const MAX_VALUE_LENGTH = 1000;

/** Ids that have a name beside them, and what a `detail` call works out for its page. Nobody changed these. */
const BOOKKEEPING = new Set([
  ...['id', 'version', 'createdAt', 'updatedAt', 'finishedAt', 'expiresAt', 'editor', 'error', 'sample'],
  ...['parentId', 'ownerId', 'managerId', 'companyId', 'noticeId', 'region', 'depth', 'keyCode', 'parentDecided'],
  ...[
    'manageable',
    'inScope',
    'own',
    'grantable',
    'editable',
    'menuIds',
    'staff',
    'notices',
    'branches',
    'spellings',
    'expired',
  ],
  ...['way', 'mayResume', 'columns', 'questions', 'hasDoubtfulDates', 'dateOrder', 'undated', 'incomplete'],
  ...['remarks', 'preview', 'refusals', 'kind', 'rowsDone', 'downloads', 'source', 'selected', 'ahead'],
  ...['budget', 'projectState', 'bidDaysLeft', 'documentDaysLeft', 'grounds', 'approvers', 'events'],
  ...['scans', 'namesakes', 'award', 'hasOnlyDocuments'],
  ...['lastNoticeOn', 'units', 'unitCount', 'filter', 'recentHits'],
]);

/** The call that shows the record which a logged call changes. */
export function detailBeside(route: string): Route | undefined {
  const beside = route.replace(/^\w+ (.*)\/\w+(?:\/\{\w+\})?$/, 'GET $1/detail');
  return (Object.keys(contract) as Route[]).find((other) => other.split('/{')[0] === beside);
}

/** A role comes wrapped, and a region as a code that has no name beside it in some records. */
function recordIn({ role, ...rest }: Snapshot): Snapshot {
  const { region } = rest;
  return { ...(typeof region === 'string' && { regionName: regionName(region) }), ...rest, ...(role as Snapshot) };
}

/** A record that has a name or a label, such as a role in a user's list, is shown by it. */
function show(value: unknown): string {
  if (value == null) return '';
  if (Array.isArray(value)) return value.map(show).join(', ');
  if (typeof value !== 'object') return String(value);
  if ('name' in value) return show(value.name);
  return 'label' in value ? show(value.label) : JSON.stringify(value);
}

/** Of two long lists, only the items that the other lacks. */
function without(value: unknown, other: unknown): unknown {
  if (!Array.isArray(value) || !Array.isArray(other) || value.length + other.length <= 10) return value;
  const shared = new Set(other.map(show));
  return value.filter((item) => !shared.has(show(item)));
}

const cut = (value: unknown): string | null => show(value).slice(0, MAX_VALUE_LENGTH).toWellFormed() || null;

/** Each field that differs. A record that was added has nothing before, and one that was deleted nothing after. */
export function changesBetween(earlier: Snapshot = {}, later: Snapshot = {}): Change[] {
  const [before, after] = [recordIn(earlier), recordIn(later)];
  return Object.keys({ ...before, ...after })
    .filter((field) => !BOOKKEEPING.has(field) && show(before[field]) !== show(after[field]))
    .map((field) => ({
      field,
      before: cut(without(before[field], after[field])),
      after: cut(without(after[field], before[field])),
    }));
}
