import type { AddCommand } from '@/lib/backend/platform/cli/command';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db } from '@/lib/backend/platform/store/schema';
import { normalizePhone } from '@/lib/domain/phone';

/** Also thaws the account: whoever can run the command owns the database anyway. */
export async function rescueAccount(db: Db, typedPhone: string): Promise<{ phone: string; password: string }> {
  const phone = normalizePhone(typedPhone);
  const user = await db.selectFrom('users').select(['id', 'phone']).where('phone', '=', phone).executeTakeFirst();
  if (!user) throw new Failure('notFound', { key: 'password.command.noAccount', values: { phone } });
  const { resetPassword } = await import('./change-password');
  const password = await resetPassword(db, user);
  await db.updateTable('users').set({ status: 'active' }).where('id', '=', user.id).execute();
  return { phone, password };
}

export const addResetPasswordCommand: AddCommand = (program, { t, withServices }) => {
  program
    .command('reset-password')
    .description(t('password.command.description'))
    .argument('<phone...>', t('password.command.phone'))
    .action(async (pieces: string[]) => {
      console.log(t('password.command.done', await withServices(({ db }) => rescueAccount(db, pieces.join('')))));
    });
};
