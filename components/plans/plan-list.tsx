import type { ReactNode } from 'react';
import { Empty } from '@/components/ui/empty';
import { leadFields } from '@/components/ui/form/lead-filters';
import { narrowestRegions } from '@/components/ui/form/region-options';
import type { FieldSpec } from '@/components/ui/form/types';
import { listPage } from '@/components/ui/list/list-page';
import type { PageContext } from '@/components/ui/page/define-page';
import { APPROVAL_STAGES, SECTORS, type PlanKind } from '@/lib/domain/plans';
import { send } from '@/lib/web/api';
import { inMarket } from '@/lib/web/market';
import { MarketChips } from '@/components/ui/market-chips';
import { planColumns } from './columns';

const PATHS = { planned: '/planToBuild', approval: '/approvals' } as const;

export async function planList(
  kind: PlanKind,
  { query: given, title, t }: PageContext<(typeof PATHS)[PlanKind]>,
): Promise<ReactNode> {
  const query: typeof given = { ...inMarket(given, false), region: narrowestRegions(given.region) };
  const [reply, { keyword, keyCodes, region, minAmount }] = await Promise.all([
    send('POST /workbenches/plan/search', { ...query, kind }),
    leadFields(t, query),
  ]);
  const any = { value: '', label: t('ui.any') };
  const stages = APPROVAL_STAGES.map((value) => ({ value, label: t(`plans.stages.${value}`) }));
  const sectors = SECTORS.map((value) => ({ value, label: t(`plans.sectors.${value}.name`) }));
  const stage: FieldSpec = {
    name: 'stage',
    label: t('plans.stage'),
    kind: 'select',
    options: [any, ...stages],
    width: 130,
  };
  const sector: FieldSpec = {
    name: 'sector',
    label: t('plans.sector'),
    kind: 'select',
    options: [any, ...sectors],
    width: 130,
  };
  return listPage({
    ...{ path: PATHS[kind], query, reply },
    name: kind,
    label: t('plans.list'),
    header: { title, description: t(`plans.${kind}.description`) },
    filters: {
      fields: [keyword],
      more: [...(kind === 'approval' ? [stage] : []), sector, keyCodes, region, minAmount],
      children: <MarketChips path={PATHS[kind]} query={query} />,
    },
    columns: planColumns(t),
    sortedBy: 'day',
    empty: <Empty title={t('plans.none')} hint={t(`plans.${kind}.noneHint`)} />,
  });
}
