import { sql, type RawBuilder, type Selectable, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { deviceName } from '@/lib/backend/people/account/devices';
import { inScope } from '@/lib/backend/access/scope';
import { sayStored, type Translate } from '@/lib/backend/platform/core/wording';
import type { ActorContext } from '@/lib/backend/access/handler';
import { contains } from '@/lib/backend/platform/store/dialect';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { LogFilters, OperationEntry, SignInEntry } from '@/lib/contract/logs';
import { endOf, startOf } from '@/lib/domain/time';
import { actionName } from './action-names';
import { namedChange } from './change-names';

type Entries<Table extends keyof Schema> = SelectQueryBuilder<Schema, Table, Selectable<Schema[Table]>>;

function matching({ db, actor }: ActorContext, filters: LogFilters, columns: string[]): RawBuilder<SqlBool> {
  const { searchValue: words, searchStatus, searchBeginTime, searchEndTime } = filters;
  const anywhere = ['userName', 'address', ...columns].map((column) => contains(db, column, words ?? ''));
  const conditions = [
    inScope(actor, 'userId'),
    words && sql`(${sql.join(anywhere, sql` or `)})`,
    searchStatus && (searchStatus === 'success' ? sql`problem is null` : sql`problem is not null`),
    searchBeginTime && sql`"createdAt" >= ${startOf(searchBeginTime)}`,
    searchEndTime && sql`"createdAt" <= ${endOf(searchEndTime)}`,
  ];
  return sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

export function selectSignIns(context: ActorContext, filters: LogFilters): Entries<'signIns'> {
  return context.db
    .selectFrom('signIns')
    .selectAll()
    .where(matching(context, filters, ['phone']))
    .orderBy('id', 'desc');
}

export function selectOperations(context: ActorContext, filters: LogFilters): Entries<'operations'> {
  const wanted = matching(context, filters, ['route', 'subject', 'input', 'changes']);
  const rows = context.db.selectFrom('operations').selectAll().where(wanted).orderBy('id', 'desc');
  return filters.route ? rows.where('route', '=', filters.route) : rows;
}

export async function loggedActions({ db, actor, t }: ActorContext): Promise<{ route: string; action: string }[]> {
  const rows = await db.selectFrom('operations').select('route').distinct().where(inScope(actor, 'userId')).execute();
  return rows
    .map(({ route }) => ({ route, action: actionName(route, t) }))
    .sort((one, other) => one.action.localeCompare(other.action, 'zh'));
}

const plainAddress = (address: string): string => address.replace(/^::ffff:/, '');

export function signInEntry(row: Selectable<Schema['signIns']>, t: Translate): SignInEntry {
  return {
    ...row,
    address: plainAddress(row.address),
    device: deviceName(row.userAgent),
    problem: sayStored(t, row.problem),
  };
}

export function operationEntry(row: Selectable<Schema['operations']>, t: Translate): OperationEntry {
  const changes = fromJson(row.changes).map((change) => namedChange(change, t));
  const problem = sayStored(t, row.problem);
  return { ...row, address: plainAddress(row.address), action: actionName(row.route, t), problem, changes };
}
