import { sql, type RawBuilder } from 'kysely';
import type { DatedTerm } from '@/lib/domain/facts';
import type { StatedTime } from '@/lib/domain/time';

/** Over a row of `projects`: the next such deadline of any lot that is still open, or else that of the last lot. */
export function nearestDeadline(
  name: 'bidDeadline' | 'documentDeadline' | DatedTerm,
  minute: StatedTime,
): RawBuilder<StatedTime | null> {
  const deadline = sql.ref(`lot.${name}`);
  return sql`coalesce((
    select min(${deadline}) from "projectLots" as lot
    where lot."projectId" = projects.id and lot.state = 'bidding'
      and substr(${deadline} || ' 23:59', 1, 16) >= ${minute}), ${sql.ref(`projects.${name}`)})`;
}
