import { subjectName } from '@/lib/backend/people/roles/grantable';
import { formatSecond } from '@/lib/domain/time';
import { isMessageKey, type Translate } from '@/lib/backend/platform/core/wording';
import type { Change } from '@/lib/contract/logs';

/** Where the codes that a field holds are worded. */
const CODES: Record<string, string[]> = {
  stage: ['pursuits.stages'],
  proposal: ['pursuits.stages'],
  reason: ['pursuits.reasons'],
  industry: ['industries'],
  industries: ['industries'],
  state: ['imports.states', 'orders.states'],
  status: ['users.statuses', 'announcements.states'],
  mode: ['subscriptions.modes'],
  dataScope: ['roles.scopes'],
};

function valueName(field: string, value: string | null, t: Translate): string | null {
  if (value === 'true' || value === 'false') return t(`logs.${value}`);
  if (field.endsWith('At') && /^\d{12,14}$/.test(value ?? '')) return formatSecond(Number(value));
  if (field === 'content')
    return (
      value &&
      value
        .replace(/<[^>]*>?/g, ' ')
        .replace(/ +/g, ' ')
        .trim()
    );
  const codeName = (code: string): string => {
    const [subject = '', action] = code.split(':');
    const verb = `roles.actions.${action}`;
    if (field.startsWith('permission') && isMessageKey(verb)) return `${subjectName(t, subject)} · ${t(verb)}`;
    const key = CODES[field]?.map((group) => `${group}.${code}`).find(isMessageKey);
    return key ? t(key) : code;
  };
  return value && value.split(', ').map(codeName).join(', ');
}

/** A change in its reader's language. */
export function namedChange({ field, before, after }: Change, t: Translate): Change {
  const key = `logs.fields.${field}`;
  return {
    field: isMessageKey(key) ? t(key) : field,
    before: valueName(field, before, t),
    after: valueName(field, after, t),
  };
}
