import { mayAccess } from '@/lib/backend/access/actor';
import { changeRights } from '@/lib/backend/access/change-rights';
import { enterIds } from '@/lib/backend/people/bindings/bindings';
import { hashPassword } from '@/lib/backend/people/sign-in/passwords';
import { makeUpPassword } from '@/lib/backend/people/sign-in/users';
import { Failure } from '@/lib/backend/platform/core/failure';
import { deleteFile, type StoredFile } from '@/lib/backend/platform/files/store';
import type { ActorContext } from '@/lib/backend/access/handler';
import { fileInStore } from '@/lib/backend/formats/uploads/file';
import { readSheet } from '@/lib/backend/formats/tables';
import { eachOrNone } from '@/lib/backend/formats/tables/each-or-none';
import type { Output } from '@/lib/contract';
import type { ProviderIds } from '@/lib/contract/sign-on';
import type { UserInput } from '@/lib/contract/users';
import { addUser, managedUser } from '../changes';
import { userChoices } from '../detail';
import { hasLeft, personIn, providerIdsIn, USER_SHEET, type PersonRow } from './row';

type Newcomer = UserInput & { line: number; ids: ProviderIds };

export async function importUsers(context: ActorContext, file: StoredFile): Promise<Output<'POST /sysUser/import'>> {
  const { db, t } = context;
  const rows: PersonRow[] = [];
  for await (const row of readSheet(fileInStore(db, file), USER_SHEET)) rows.push(row);
  await deleteFile(db, file.id);

  // Hashing is slow, so it is done before the transaction.
  const added: (Newcomer & { password: string; passwordHash: string })[] = [];
  const { newcomers, known } = await peopleIn(context, rows);
  for (const person of newcomers) {
    const password = makeUpPassword();
    added.push({ ...person, password, passwordHash: await hashPassword(password) });
  }
  await changeRights(context, async (change) => {
    await eachOrNone(t, added, async (person) => {
      await enterIds(change.db, await addUser(change, { ...person, mustChangePassword: true }), person.ids, change.now);
    });
    await eachOrNone(t, known, async ({ id, ids }) => {
      if (!mayAccess(change.actor, 'user:edit')) throw new Failure('forbidden');
      await managedUser(change, id);
      await enterIds(change.db, id, ids, change.now);
    });
  });

  const skipped = rows.length - added.length - known.length;
  const lines = added.map(({ name, phone, password }) => [asText(name), phone, password].join('\t'));
  const bound = known.length > 0 ? [t('signOn.imported', { count: known.length })] : [];
  return {
    added,
    skipped,
    bound: known.length,
    report: [t('users.import.summary', { added: added.length, skipped }), ...bound, ...lines].join('\n'),
  };
}

/** Of those who have an account, only the ids by which they sign on are taken. */
async function peopleIn(
  context: ActorContext,
  rows: PersonRow[],
): Promise<{ newcomers: Newcomer[]; known: (Newcomer & { id: string })[] }> {
  const choices = await userChoices(context);
  const people = new Map<string, Newcomer>();
  await eachOrNone(context.t, rows, (row) => {
    if (hasLeft(row)) return;
    const person = personIn(row, choices);
    const line = people.get(person.phone)?.line;
    if (line) throw new Failure('badInput', { key: 'users.import.twice', values: { line } });
    people.set(person.phone, { ...person, line: row.line, ids: providerIdsIn(row) });
  });
  const known = (await context.db.selectFrom('users').select(['id', 'phone']).execute()).flatMap(({ id, phone }) => {
    const person = people.get(phone);
    people.delete(phone);
    return person && Object.keys(person.ids).length > 0 ? { ...person, id } : [];
  });
  return { newcomers: [...people.values()], known };
}

/** The report is pasted into a spreadsheet, where a name must not become a formula. */
function asText(name: string): string {
  return name.replace(/^[=+\-@"]/, "'$&");
}
