import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { DictionaryType, TypeInput } from '@/lib/contract/dictionaries';
import { isBuiltIn, isFixed } from './built-in';

export function typeOf(row: Schema['dictionaries']): DictionaryType {
  return { ...row, builtIn: isBuiltIn(row.id), fixed: isFixed(row.id) };
}

export async function findType(db: Db, id: string): Promise<DictionaryType> {
  const row = await db.selectFrom('dictionaries').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new Failure('dictionaryUnknown');
  return typeOf(row);
}

/** Refuses when the pages depend on the dictionary, and says which. */
export async function requireCustom(db: Db, id: string): Promise<void> {
  const { builtIn, name } = await findType(db, id);
  if (builtIn) throw new Failure('conflict', { key: 'dictionaries.typeInUse', values: { name } });
}

/** Adds a dictionary, or with an id changes it. */
export async function saveType(tx: Db, { id, remark, ...input }: TypeInput & { id?: string }): Promise<string> {
  await lock(tx, 'dictionaries');
  if (id && (await findType(tx, id)).code !== input.code) await requireCustom(tx, id);
  const others = await tx
    .selectFrom('dictionaries')
    .select(['code', 'name'])
    .where('id', '<>', id ?? '')
    .execute();
  if (others.some(({ code }) => code === input.code)) throw new Failure('dictionaryCodeTaken', undefined, 'code');
  if (others.some(({ name }) => name === input.name)) throw new Failure('dictionaryNameTaken', undefined, 'name');
  const values = { ...input, id: id ?? newId(), remark: remark ?? null };
  await tx
    .insertInto('dictionaries')
    .values({ ...values, status: 0 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(values))
    .execute();
  return values.id;
}
