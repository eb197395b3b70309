import { sql } from 'kysely';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext, Handlers } from '@/lib/backend/access/handler';
import { relink } from './relink';
import { lockNotices } from '@/lib/backend/records/notices/write';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { absurdAmountCalls, AbsurdRow } from '@/lib/contract/absurd-amounts';
import type { Page, PageQuery } from '@/lib/contract/paging';

const NOTICE = ['notices.id as noticeId', 'notices.title', 'notices.buyer', 'notices.region'] as const;

type Listed = Page<Omit<AbsurdRow, 'id'>>;

async function flagged(db: Db, paging: PageQuery): Promise<Listed> {
  const rows = db
    .selectFrom('ledger')
    .innerJoin('notices', 'notices.id', 'ledger.noticeId')
    .select([...NOTICE, sql<number>`ledger."absurdAmount"`.as('amount')])
    .where('ledger.absurdAmount', 'is not', null)
    .groupBy([...NOTICE.slice(1), 'notices.id', 'ledger.absurdAmount'].map((column) => sql.ref(column)))
    .orderBy('ledger.absurdAmount', 'desc')
    .orderBy('notices.id');
  return mapPage(await paginate(db, rows, paging), (row) => ({ ...row, confirmedBy: null, confirmedAt: null }));
}

function confirmed(db: Db, paging: PageQuery): Promise<Listed> {
  const rows = db
    .selectFrom('confirmedAmounts')
    .innerJoin('notices', 'notices.id', 'confirmedAmounts.noticeId')
    .leftJoin('users', 'users.id', 'confirmedAmounts.userId')
    .select([...NOTICE, 'confirmedAmounts.amount', 'users.name as confirmedBy', 'confirmedAmounts.confirmedAt'])
    .orderBy('confirmedAmounts.amount', 'desc')
    .orderBy('notices.id');
  return paginate(db, rows, paging);
}

/** `change` tells whether it found what the caller saw. */
function decide(context: ActorContext, noticeId: string, change: (tx: Db) => Promise<boolean>): Promise<null> {
  return context.db.transaction().execute(async (tx) => {
    await lockNotices(tx);
    if (!(await change(tx))) throw new Failure('conflict', { key: 'absurdAmounts.changed' });
    await relink(tx, context, [noticeId]);
    return null;
  });
}

export const absurdAmountHandlers: Handlers<typeof absurdAmountCalls> = {
  'GET /workbenches/absurdAmount/page': async (query, { db }) =>
    mapPage(await (query.confirmed ? confirmed : flagged)(db, query), (row) => ({
      ...row,
      id: `${row.noticeId}-${row.amount}`,
    })),

  'POST /workbenches/absurdAmount/confirm': ({ noticeId, amount }, context) =>
    decide(context, noticeId, async (tx) => {
      const lots = tx.selectFrom('ledger').select('position');
      if (!(await lots.where((lot) => lot.and({ noticeId, absurdAmount: amount })).executeTakeFirst())) return false;
      const confirmation = { noticeId, amount, userId: context.actor.userId, confirmedAt: context.now };
      await tx.insertInto('confirmedAmounts').values(confirmation).execute();
      return true;
    }),

  'POST /workbenches/absurdAmount/undo': ({ noticeId, amount }, context) =>
    decide(context, noticeId, async (tx) => {
      const rows = tx.deleteFrom('confirmedAmounts').where((row) => row.and({ noticeId, amount }));
      return (await rows.returning('noticeId').execute()).length > 0;
    }),
};
