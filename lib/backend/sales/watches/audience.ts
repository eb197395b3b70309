import { sql, type RawBuilder } from 'kysely';
import type { Units } from '@/lib/backend/records/companies/units';
import { customerUnits } from '@/lib/backend/sales/customers/units';
import { activeHolder } from '@/lib/backend/sales/pursuits/people';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { CompanyRole } from '@/lib/contract/companies';
import type { Permission } from '@/lib/contract/permissions';
import { WATCH_KINDS, type WatchKind } from '@/lib/domain/customers';
import type { NoticeType } from '@/lib/domain/notice-types';
import { WATCHED_ROLE, watchUnits } from './feed';

export interface Interest {
  userId: string;
  noticeId: string;
  title: string;
  /** The company as the notice names it. */
  companyId: string;
  type: NoticeType | null;
  /** The customer or the watched company, as the user lists it. */
  name: string;
  as: 'listed' | WatchKind;
}

interface Source {
  as: Interest['as'];
  role: CompanyRole;
  needs: Permission;
  units: Units;
  /** A subquery of `id`, `userId` and `name`. */
  owners: RawBuilder<unknown>;
}

/** Who should hear of these notices: the managers of their buyers first, then those who watch. */
export async function interestsIn(db: Db, noticeIds: string[]): Promise<Interest[]> {
  const sources: Source[] = [
    {
      as: 'listed',
      role: 'buyer',
      needs: 'customer:query',
      units: customerUnits(db),
      owners: sql`(select id, "managerId" as "userId", name from customers)`,
    },
    ...WATCH_KINDS.map((kind): Source => ({
      as: kind,
      role: WATCHED_ROLE[kind],
      needs: 'company:query',
      units: watchUnits(db, kind, sql`alerts = 1`),
      owners: sql`(select id, "ownerId" as "userId", name from watches)`,
    })),
  ];
  const found = sources.map(async ({ as, role, needs, units, owners }) => {
    const { rows } = await sql<Omit<Interest, 'as'>>`
      select owners."userId", owners.name, notices.id as "noticeId", notices.title, notices.type, mention."companyId"
      from "noticeCompanies" as mention
      join notices on notices.id = mention."noticeId"
      join ${units} as units on units."companyId" = mention."companyId"
      join ${owners} as owners on owners.id = units.key
      join users on users.id = owners."userId"
      where mention."noticeId" in (${sql.join(noticeIds)}) and mention.role = ${role} and ${activeHolder(needs)}
      order by notices."sortKey" desc, owners.name desc`.execute(db);
    return rows.map((row) => ({ ...row, as }));
  });
  return (await Promise.all(found)).flat();
}
