import type { Actor } from '@/lib/backend/access/actor';
import { inScope } from '@/lib/backend/access/scope';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Output } from '@/lib/contract';
import type { Audience } from '@/lib/contract/announcements';

interface Addressee {
  id: string;
  name: string;
  /** The user's own organisation first, then those above it. */
  organisations: { id: string; name: string }[];
}

async function addresseesOf(db: Db, actor: Actor): Promise<Addressee[]> {
  const all = await db.selectFrom('organisations').select(['id', 'parentId', 'name']).execute();
  const byId = new Map(all.map((organisation) => [organisation.id, organisation]));
  function upFrom(id: string | null): Addressee['organisations'] {
    const organisation = byId.get(id ?? '');
    return organisation ? [organisation, ...upFrom(organisation.parentId)] : [];
  }
  const users = await db
    .selectFrom('users')
    .select(['id', 'name', 'organisationId'])
    .where('status', '=', 'active')
    .where(inScope(actor, 'users.id'))
    .orderBy('organisationId')
    .orderBy('name')
    .execute();
  return users.map(({ id, name, organisationId }) => ({ id, name, organisations: upFrom(organisationId) }));
}

export async function audienceChoices(db: Db, actor: Actor): Promise<Output<'GET /sysNotice/audience'>> {
  const users = await addresseesOf(db, actor);
  const organisations = users.flatMap((user) => user.organisations.toReversed());
  return {
    organisations: [...new Set(organisations)],
    users: users.map(({ id, name, organisations: [own] }) => ({ id, name, organisation: own?.name ?? '' })),
  };
}

/** Nobody outside the actor's data scope is reached, whatever the audience names. */
export async function recipientsOf(
  db: Db,
  actor: Actor,
  { everyone, organisationIds, userIds }: Audience,
): Promise<string[]> {
  const isChosen = ({ id, organisations }: Addressee): boolean =>
    everyone || userIds.includes(id) || organisations.some((organisation) => organisationIds.includes(organisation.id));
  return (await addresseesOf(db, actor)).filter(isChosen).map(({ id }) => id);
}
