import { translatorFor } from '@/lib/backend/platform/core/wording';
import type { NoticeRecord } from '@/lib/backend/reading/extract/types';
import { LOCALES } from '@/lib/domain/locales';
import { NOTICE_TYPES, type NoticeType } from '@/lib/domain/notice-types';

const EXPORTED_KEY = /^WB-([\da-f]{20})$/;

/** How an export names a notice. A row with such a key is that same notice, in any workbench. */
export function exportedKey(id: string): string {
  return `WB-${id}`;
}

export const isExportedKey = (key: string): boolean => EXPORTED_KEY.test(key);

export function exportedIdOf({ key }: NoticeRecord): string | undefined {
  return EXPORTED_KEY.exec(key ?? '')?.[1];
}

/** An exported row's type was read from the whole notice, or set by staff, so it is not guessed again. */
export function exportedTypeOf(record: NoticeRecord): NoticeType | undefined {
  if (!exportedIdOf(record)) return undefined;
  return NOTICE_TYPES.find((type) =>
    LOCALES.some((locale) => translatorFor(locale)(`noticeTypes.${type}`) === record.type),
  );
}
