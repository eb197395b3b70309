import type { MessageKey } from '@/messages';
import type { Category, Portal } from '../model/portal';

/** One site of a family that shares its software. With no `site`, the administrator gives the host and categories. */
export interface Member {
  code: string;
  name: MessageKey;
  site?: { baseUrl: string; source: string; region: string };
  categories: Category[];
  /** One crawler, unless it says otherwise. */
  testedAgainst?: Portal['testedAgainst'];
  obstacle?: MessageKey;
}

export const sourceOf = ({ site }: Member, baseUrl: string): string => site?.source ?? new URL(baseUrl).host;
