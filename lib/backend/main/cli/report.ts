import { wordingOf } from '@/lib/backend/platform/core/failure';
import { translatorFor, type Translate } from '@/lib/backend/platform/core/wording';

/** It does not wait for the settings to be checked, since their faults are told in it too. */
export const consoleWording = (): Translate => translatorFor(process.env.WORKBENCH_LANG === 'en' ? 'en' : 'zh-CN');

export function reportFailure(error: unknown): void {
  const { key, values } = wordingOf(error);
  console.error(process.env.LOG_LEVEL === 'debug' ? error : consoleWording()(key, values));
  process.exitCode = 1;
}
