import { resetPassword } from './change-password';
import { registrationConfig } from './config';
import { readConfig } from '@/lib/backend/platform/config/store';
import { Failure } from '@/lib/backend/platform/core/failure';
import { sayStored } from '@/lib/backend/platform/core/wording';
import type { Handlers } from '@/lib/backend/access/handler';
import { logSignIn } from './log';
import { contains } from '@/lib/backend/platform/store/dialect';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { smsCalls } from '@/lib/contract/sms';
import { normalizePhone } from '@/lib/domain/phone';
import { redeemCode } from '@/lib/backend/messaging/sms/codes';
import { requestCode } from './sms-request';

export const smsHandlers: Handlers<typeof smsCalls> = {
  'GET /sms/page': async ({ searchValue, searchStatus, purpose, ...paging }, { db, t }) => {
    let rows = db.selectFrom('smsMessages').selectAll().orderBy('createdAt', 'desc').orderBy('id');
    if (searchValue) rows = rows.where(contains(db, 'phone', normalizePhone(searchValue)));
    if (searchStatus) rows = rows.where('status', '=', searchStatus);
    if (purpose) rows = rows.where('purpose', '=', purpose);
    return mapPage(await paginate(db, rows, paging), (row) => ({ ...row, problem: sayStored(t, row.problem) }));
  },

  'POST /sms/test': async ({ phone }, context) => {
    await requestCode(context, { phone, purpose: 'test' });
    return null;
  },

  'POST /sms/sendCode': async (input, context) => {
    if (input.purpose === 'register' && !(await readConfig(context, registrationConfig)).open) {
      throw new Failure('forbidden', { key: 'register.closed' });
    }
    await requestCode(context, input);
    return { phone: input.phone };
  },

  'POST /web/resetPassword': async ({ phone, verifyCode, password }, context) => {
    const { db } = context;
    await redeemCode(context, { phone, verifyCode, purpose: 'resetPassword' });
    const user = await db
      .selectFrom('users')
      .select(['id', 'phone', 'status'])
      .where('phone', '=', phone)
      .executeTakeFirst();
    if (user?.status !== 'active') throw new Failure('forbidden', { key: 'errors.accountFrozen' });
    await resetPassword(db, user, password);
    await logSignIn(context, { event: 'passwordReset', phone });
    return null;
  },
};
