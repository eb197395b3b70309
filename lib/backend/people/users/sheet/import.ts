import { changeRights } from '@/lib/backend/access/change-rights';
import { hashPassword } from '@/lib/backend/people/sign-in/passwords';
import { makeUpPassword } from '@/lib/backend/people/sign-in/users';
import { Failure } from '@/lib/backend/platform/core/failure';
import { deleteFile, type StoredFile } from '@/lib/backend/platform/files/store';
import type { ActorContext } from '@/lib/backend/access/handler';
import { fileInStore } from '@/lib/backend/formats/uploads/file';
import { readSheet } from '@/lib/backend/formats/tables';
import { eachOrNone } from '@/lib/backend/formats/tables/each-or-none';
import type { Output } from '@/lib/contract';
import type { UserInput } from '@/lib/contract/users';
import { addUser } from '../changes';
import { userChoices } from '../detail';
import { hasLeft, personIn, USER_SHEET, type PersonRow } from './row';

type Newcomer = UserInput & { line: number };

export async function importUsers(context: ActorContext, file: StoredFile): Promise<Output<'POST /sysUser/import'>> {
  const { db, t } = context;
  const rows: PersonRow[] = [];
  for await (const row of readSheet(fileInStore(db, file), USER_SHEET)) rows.push(row);
  await deleteFile(db, file.id);

  // Hashing is slow, so it is done before the transaction.
  const added: (Newcomer & { password: string; passwordHash: string })[] = [];
  for (const person of await newcomersIn(context, rows)) {
    const password = makeUpPassword();
    added.push({ ...person, password, passwordHash: await hashPassword(password) });
  }
  await changeRights(context, (change) =>
    eachOrNone(t, added, (person) => addUser(change, { ...person, mustChangePassword: true })),
  );

  const skipped = rows.length - added.length;
  const lines = added.map(({ name, phone, password }) => [asText(name), phone, password].join('\t'));
  return { added, skipped, report: [t('users.import.summary', { added: added.length, skipped }), ...lines].join('\n') };
}

async function newcomersIn(context: ActorContext, rows: PersonRow[]): Promise<Newcomer[]> {
  const choices = await userChoices(context);
  const people = new Map<string, Newcomer>();
  await eachOrNone(context.t, rows, (row) => {
    if (hasLeft(row)) return;
    const person = personIn(row, choices);
    const line = people.get(person.phone)?.line;
    if (line) throw new Failure('badInput', { key: 'users.import.twice', values: { line } });
    people.set(person.phone, { ...person, line: row.line });
  });
  for (const { phone } of await context.db.selectFrom('users').select('phone').execute()) people.delete(phone);
  return [...people.values()];
}

/** The report is pasted into a spreadsheet, where a name must not become a formula. */
function asText(name: string): string {
  return name.replace(/^[=+\-@"]/, "'$&");
}
