import { idFrom } from '@/lib/backend/platform/core/ids';
import type { Seed } from '@/lib/backend/platform/services';
import { FIXED_DICTIONARIES } from '@/lib/domain/dictionaries';
import { messages } from '@/messages';

/** A built-in dictionary's id is its code, and its first entries are the namespace of messages with that name. */
const BUILT_IN = [...FIXED_DICTIONARIES, 'announcementTypes'] as const;

const SORT_STEP = 10;

export const isBuiltIn = (id: string): boolean => BUILT_IN.some((code) => code === id);

export const isFixed = (id: string): boolean => FIXED_DICTIONARIES.some((code) => code === id);

export const seedDictionaries: Seed = async (tx) => {
  for (const [at, code] of BUILT_IN.entries()) {
    const { name, remark } = messages['zh-CN'].dictionaries.builtIn[code];
    const isNew = await tx
      .insertInto('dictionaries')
      .values({ id: code, code, name, remark, sort: (at + 1) * SORT_STEP, status: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    // An entry that an administrator deleted stays away.
    if (!isNew && !isFixed(code)) continue;
    const english: Record<string, string> = messages.en[code];
    const entries = Object.entries<string>(messages['zh-CN'][code]).map(([entry, value], position) => ({
      ...{ id: idFrom(code, entry), typeId: code, code: entry, value, valueEn: english[entry] },
      ...{ sort: (position + 1) * SORT_STEP, status: 0 as const },
    }));
    await tx
      .insertInto('dictionaryEntries')
      .values(entries)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
};
