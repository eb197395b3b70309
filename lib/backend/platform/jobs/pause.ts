import { switchEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';
import { readConfig } from '@/lib/backend/platform/config/store';
import type { Services } from '@/lib/backend/platform/services';

export const pauseConfig = {
  name: 'pause',
  title: 'config.pause.title',
  entries: { paused: switchEntry({ label: 'config.pause.paused', help: 'config.pause.help', initial: false }) },
} satisfies ConfigGroup;

export async function isPaused(store: Pick<Services, 'db' | 'settings'>): Promise<boolean> {
  return (await readConfig(store, pauseConfig)).paused;
}
