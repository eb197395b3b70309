import { isMessageKey, type Translate } from '@/lib/backend/platform/core/wording';
import { subjectName } from '@/lib/backend/people/roles/grantable';
import { contract, type Route } from '@/lib/contract';

/** Such as "Users · Edit": what the call's path names, or else its permission, and the verb that ends the path. */
export function actionName(route: string, t: Translate): string {
  const [subject = '', action] = contract[route as Route]?.access.split(':') ?? [];
  const parts = route
    .replace(/\/\{\w+\}/g, '')
    .split('/')
    .reverse();
  const verb = route.startsWith('DELETE') ? 'delete' : parts[0];
  const named = parts.map((part) => `logs.subjects.${part}`).find(isMessageKey);
  const done = [`logs.verbs.${verb}`, `roles.actions.${verb}`, `roles.actions.${action}`].find(isMessageKey);
  const what = named ? t(named) : action ? subjectName(t, subject) : t('logs.ownAffairs');
  return `${what} · ${t(done ?? 'logs.verbs.save')}`;
}
