import { covers, reachOfUser, reachOverUsers } from '@/lib/backend/access/reach';
import type { ActorContext } from '@/lib/backend/access/handler';
import { bindingsOf } from '@/lib/backend/people/bindings/bindings';
import { listPositions } from '@/lib/backend/people/organisations/positions';
import { departmentsSeenBy } from '@/lib/backend/people/organisations/tree';
import { allRoles, reachOfRole } from '@/lib/backend/people/roles/list';
import type { Output } from '@/lib/contract';
import type { UserChoices, UserDetail } from '@/lib/contract/users';
import { holdingsOf } from './hand-over';
import { findUser, userDescriber, visibleUsers } from './list';

export async function userDetail(context: ActorContext, id: string): Promise<UserDetail> {
  const { db, actor } = context;
  const user = await findUser(context, id);
  const scopes = await db.selectFrom('userScopes').select('organisationId').where('userId', '=', id).execute();
  const bindings = await bindingsOf(db, id);
  return {
    ...(await userDescriber(context))(user),
    organisationIds: scopes.map(({ organisationId }) => organisationId),
    providerIds: Object.fromEntries(
      bindings.flatMap(({ provider, subject }) => (provider === 'wechat' ? [] : [[provider, subject]])),
    ),
    manageable: covers(await reachOverUsers(db, await reachOfUser(db, actor.userId)), await reachOfUser(db, id)),
    holdings: await holdingsOf(context, id),
  };
}

export async function userChoices({ db, actor, t }: ActorContext): Promise<UserChoices> {
  const reach = await reachOverUsers(db, await reachOfUser(db, actor.userId));
  return {
    roles: (await allRoles(db, t)).map((role) => ({ ...role, grantable: covers(reach, reachOfRole(role)) })),
    organisations: await departmentsSeenBy(db, actor),
    positions: await listPositions(db),
    ownOrganisationId: actor.organisationId,
  };
}

export async function activeColleagues(context: ActorContext): Promise<Output<'GET /sysUser/selector'>> {
  const users = await visibleUsers(context, { searchStatus: 'active' }).execute();
  return users
    .map(await userDescriber(context))
    .map(({ id, name, organisation }) => ({ id, name, organisation: organisation.name }))
    .sort(
      (one, other) =>
        one.organisation.localeCompare(other.organisation, 'zh') || one.name.localeCompare(other.name, 'zh'),
    );
}
