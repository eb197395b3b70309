import { isMessageKey, type Translate } from '@/lib/backend/platform/core/wording';

export function jobName(kind: string, t: Translate): string {
  const key = `jobKinds.${kind}`;
  return isMessageKey(key) ? t(key) : kind;
}
