import type { Derivation } from '@/lib/backend/records/notices/derivation';
import { readPlan } from './read';

export const planDerivation: Derivation = {
  async stored(tx, notices) {
    const knownIds = notices.flatMap(({ id, isNew }) => (isNew ? [] : id));
    if (knownIds.length > 0) await tx.deleteFrom('plans').where('noticeId', 'in', knownIds).execute();
    const plans = notices.flatMap((notice) => readPlan(notice) ?? []);
    if (plans.length > 0) await tx.insertInto('plans').values(plans).execute();
  },
};
