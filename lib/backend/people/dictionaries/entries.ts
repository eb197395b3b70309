import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { DictionaryData, EntryInput } from '@/lib/contract/dictionaries';
import { isFixed } from './built-in';
import { findType } from './types';

const MAX_ENTRIES = 500;

/** These labels stand in for messages, in which such marks are syntax. */
const MESSAGE_SYNTAX = /[{}<>]/;

export function entriesOf(db: Db, typeId: string): Promise<DictionaryData[]> {
  return db
    .selectFrom('dictionaryEntries')
    .selectAll()
    .where('typeId', '=', typeId)
    .orderBy('sort')
    .orderBy('code')
    .execute();
}

export async function findEntry(db: Db, id: string): Promise<DictionaryData> {
  const entry = await db.selectFrom('dictionaryEntries').selectAll().where('id', '=', id).executeTakeFirst();
  if (!entry) throw new Failure('notFound');
  return entry;
}

/** Refuses when records hold the entry's code, and says which. */
export async function requireUnused(db: Db, { typeId, code }: DictionaryData): Promise<void> {
  if (isFixed(typeId)) throw new Failure('conflict', { key: 'dictionaries.fixedEntries' });
  if (typeId !== 'announcementTypes') return;
  const user = await db
    .selectFrom('announcements')
    .select('title')
    .where('type', '=', code)
    .limit(1)
    .executeTakeFirst();
  if (user) throw new Failure('conflict', { key: 'dictionaries.entryInUse', values: user });
}

export async function saveEntry(tx: Db, input: EntryInput & ({ id: string } | { typeId: string })): Promise<string> {
  await lock(tx, 'dictionaries');
  const old = 'id' in input ? await findEntry(tx, input.id) : null;
  const type = await findType(tx, 'typeId' in input ? input.typeId : (old?.typeId ?? ''));
  if (!old && type.fixed) throw new Failure('conflict', { key: 'dictionaries.fixedEntries' });
  if (old && old.code !== input.code) await requireUnused(tx, old);
  for (const field of ['value', 'valueEn'] as const) {
    if (type.fixed && MESSAGE_SYNTAX.test(input[field] ?? ''))
      throw new Failure('badInput', { key: 'dictionaries.badLabel' }, field);
  }
  const others = (await entriesOf(tx, type.id)).filter(({ id }) => id !== old?.id);
  if (others.some(({ code }) => code === input.code)) throw new Failure('dictionaryCodeTaken', undefined, 'code');
  if (others.length >= MAX_ENTRIES)
    throw new Failure('badInput', { key: 'input.tooMany', values: { limit: MAX_ENTRIES } });
  const values = {
    ...input,
    id: old?.id ?? newId(),
    typeId: type.id,
    valueEn: input.valueEn ?? null,
    remark: input.remark ?? null,
  };
  await tx
    .insertInto('dictionaryEntries')
    .values({ ...values, status: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(values))
    .execute();
  return values.id;
}
