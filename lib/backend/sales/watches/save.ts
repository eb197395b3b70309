import { findMain } from '@/lib/backend/records/companies/find';
import { identify } from '@/lib/backend/reading/names';
import { companiesNamed } from '@/lib/backend/records/companies/named';
import { stemOf } from '@/lib/backend/records/companies/units';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { idOfName } from '@/lib/backend/sales/customers/listed';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { ownedRows, type Holding } from '@/lib/backend/people/users/holding';
import type { WatchFields } from '@/lib/contract/watches';
import { MOST_WATCHES } from '@/lib/domain/customers';
import type { Instant } from '@/lib/domain/time';

/** A company that no notice has named yet can be watched too. */
async function companyIn(db: Db, { companyId, companyName }: WatchFields): Promise<{ id: string; name: string }> {
  if (companyId) return findMain(db, companyId);
  if (!companyName) throw new Failure('badInput', { key: 'watches.nameRequired' }, 'companyName');
  const [known, namesake] = await companiesNamed(db, companyName, null);
  // Without a place, a name such as 人民医院 would never meet a notice.
  if (namesake ?? (!known && identify(companyName, '00').place))
    throw new Failure('badInput', { key: 'watches.namesakes' }, 'companyName');
  return known ?? { id: idOfName(companyName, null, 'companyName'), name: companyName };
}

export async function saveWatch(tx: Db, ownerId: string, fields: WatchFields, now: Instant): Promise<{ id: string }> {
  await lock(tx, `watches:${ownerId}`);
  const own = await tx.selectFrom('watches').selectAll().where('ownerId', '=', ownerId).execute();
  const edited = own.find(({ id }) => id === fields.id);
  if (fields.id && !edited) throw new Failure('notFound', { key: 'watches.notFound' });
  const { id: companyId, name } = edited ? { ...edited, id: edited.companyId } : await companyIn(tx, fields);
  const kind = fields.kind ?? edited?.kind ?? 'customer';
  const twin = own.find((watch) => watch.companyId === companyId && watch.kind === kind);
  const former = edited ?? twin;
  if (!former && own.length >= MOST_WATCHES)
    throw new Failure('conflict', { key: 'watches.tooMany', values: { limit: MOST_WATCHES } });
  const id = former?.id ?? newId();
  await tx
    .deleteFrom('watches')
    .where('id', 'in', [id, twin?.id ?? id])
    .execute();
  await tx
    .insertInto('watches')
    .values({
      ...{ id, ownerId, companyId, name, kind },
      stem: stemOf(name),
      group: fields.group ?? (edited ? null : former?.group),
      subUnits: (fields.subUnits ?? former?.subUnits !== 0) ? 1 : 0,
      alerts: (fields.alerts ?? former?.alerts !== 0) ? 1 : 0,
      createdAt: former?.createdAt ?? now,
    })
    .execute();
  return { id };
}

const owned = ownedRows('watches.title', 'company:query', 'watches', 'ownerId');

export const watchHolding: Holding = {
  ...owned,
  async move(tx, fromId, toId, now) {
    const theirs = tx.selectFrom('watches').select(['companyId', 'kind']).where('ownerId', '=', toId);
    await tx
      .deleteFrom('watches')
      .where('ownerId', '=', fromId)
      .where(({ eb, refTuple }) => eb(refTuple('companyId', 'kind'), 'in', theirs.$asTuple('companyId', 'kind')))
      .execute();
    await owned.move(tx, fromId, toId, now);
  },
};
