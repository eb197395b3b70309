import { inScope } from '@/lib/backend/access/scope';
import type { OrderContext } from '@/lib/backend/output/orders/maker';
import { isFollowed } from '@/lib/backend/sales/pursuits/rows';
import type { PursuitStage, Reason } from '@/lib/domain/pursuits';
import { column, joined } from './columns';
import type { ExportColumn } from './list-export';

export interface Pursued {
  /** What staff within the user's data scope did about the row's project. */
  pursuits: { projectId: string; owner: string; stage: PursuitStage; reason: Reason | null }[];
}

export async function pursuitsOf(
  { db, actor }: OrderContext,
  rows: { projectId: string }[],
): Promise<(projectId: string) => Pursued['pursuits']> {
  if (rows.length === 0) return () => [];
  const pursuits = await db
    .selectFrom('pursuits')
    .innerJoin('notices', 'notices.id', 'pursuits.noticeId')
    .innerJoin('users', 'users.id', 'pursuits.ownerId')
    .select(['notices.projectId', 'users.name as owner', 'stage', 'reason'])
    .where('notices.projectId', 'in', [...new Set(rows.map(({ projectId }) => projectId))])
    .where(inScope(actor, 'pursuits.ownerId'))
    .where(isFollowed)
    .orderBy('pursuits.createdAt')
    .execute();
  return (projectId) => pursuits.filter((pursuit) => pursuit.projectId === projectId);
}

export function pursuitColumns<Row extends Pursued>(): ExportColumn<Row>[] {
  const look = { access: 'pursuit:query', width: 12 } as const;
  return [
    column('pursuer', ({ pursuits }) => joined(pursuits.map(({ owner }) => owner)), look),
    column('bid', ({ pursuits }, { t }) => joined(pursuits.map(({ stage }) => t(`pursuits.stages.${stage}`))), look),
    column(
      'bidReason',
      ({ pursuits }, { t }) => joined(pursuits.map(({ reason }) => reason && t(`pursuits.reasons.${reason}`))),
      { ...look, width: 18 },
    ),
  ];
}
