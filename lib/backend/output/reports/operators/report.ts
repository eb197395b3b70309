import type { OrderContext } from '@/lib/backend/output/orders/maker';
import { totalsOf } from '@/lib/backend/analysis/statistics/totals';
import type { Db } from '@/lib/backend/platform/store/schema';
import { ourIds } from '@/lib/backend/records/our-company/ids';
import type { Block, ReportDocument, ReportSection } from '@/lib/contract/report-document';
import type { OperatorQuery } from '@/lib/contract/reports';
import { coverageSection, sampleWarning } from '../blocks/coverage';
import { paragraph } from '../blocks/figures';
import { emptySection } from '../blocks/nothing';
import { totalSentences } from '../blocks/totals';
import { documentOf, scopeOf } from '../scope';
import { gainBlocks, lossBlocks, winBlocks } from './contest';
import { purchasingBlocks } from './purchasing';
import { monthBlocks, overallBlocks, regionBlocks, shareBlocks, type Operator } from './shares';

type Part = 'overall' | 'month' | 'regions' | 'productLine' | 'industry' | 'wins' | 'losses' | 'gains' | 'purchasing';

async function operatorsOf(db: Db, ours: string[]): Promise<Operator[]> {
  const [groups, own] = await Promise.all([
    db.selectFrom('operatorGroups').select(['id', 'name']).orderBy('position').execute(),
    ours.length > 0 ? db.selectFrom('companies').select('operatorId').distinct().where('id', 'in', ours).execute() : [],
  ]);
  return groups.map((group) => ({ ...group, isOurs: own.some(({ operatorId }) => operatorId === group.id) }));
}

export async function operatorReport(context: OrderContext, query: OperatorQuery): Promise<ReportDocument> {
  const { db, t, actor } = context;
  const ours = await ourIds(db, 'own');
  const scope = { ...scopeOf(context, query), operators: await operatorsOf(db, ours) };
  const totals = await totalsOf(scope, scope.filter);
  const section = async (id: Part, blocks: Promise<Block[]>): Promise<ReportSection> => ({
    id,
    heading: t(`reports.operators.${id}`),
    blocks: await blocks,
  });
  const overall = async (): Promise<Block[]> => [
    ...(await sampleWarning(scope)),
    paragraph(...totalSentences(scope, { current: { ...totals, name: 'current', days: scope.days }, earlier: [] })),
    ...(await overallBlocks(scope, totals)),
  ];
  const reviewed = { ...scope, filter: { ...scope.filter, withoutMall: !query.withMall } };
  const purchasing = section('purchasing', purchasingBlocks(scope, actor.userId));
  const sections =
    totals.lots === 0
      ? [emptySection(scope, '/operatorHome'), purchasing]
      : [
          section('overall', overall()),
          section('month', monthBlocks(scope)),
          section('regions', regionBlocks(scope, query)),
          section('productLine', shareBlocks(scope, 'productLine')),
          section('industry', shareBlocks(scope, 'industry')),
          section('wins', winBlocks(reviewed, ours)),
          section('losses', lossBlocks(reviewed, ours, actor)),
          section('gains', gainBlocks(scope)),
          purchasing,
          coverageSection(scope, totals),
        ];
  return documentOf(scope, t('reports.operators.report'), await Promise.all(sections));
}
