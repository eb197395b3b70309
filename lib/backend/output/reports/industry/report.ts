import type { OrderContext } from '@/lib/backend/output/orders/maker';
import type { Block, ReportDocument, ReportSection } from '@/lib/contract/report-document';
import type { MarketQuery } from '@/lib/contract/reports';
import { coverageSection, sampleWarning } from '../blocks/coverage';
import { chartOf } from '../blocks/figures';
import { emptySection } from '../blocks/nothing';
import { topOfBoth } from '../blocks/rankings';
import { compare, totalBlocks } from '../blocks/totals';
import { stepsOf, trendOf } from '../blocks/trend';
import { documentOf, scopeOf, type Scope } from '../scope';
import { dealBlocks, seasonBlocks } from './market';
import { comingBlocks } from '../blocks/coming';
import { wordBlocks } from './words';
import { concentrationBlocks, entrantBlocks, playerBlocks } from './players';

type Part = 'size' | 'season' | 'deals' | 'buyers' | 'suppliers' | 'concentration' | 'entrants' | 'words' | 'coming';

const HALVES: Part[] = ['season', 'deals', 'buyers', 'suppliers'];

export async function industryReport(context: OrderContext, query: MarketQuery): Promise<ReportDocument> {
  const asked = scopeOf(context, query);
  const { t } = asked;
  const comparison = await compare(asked);
  const { current } = comparison;
  const scope: Scope = { ...asked, measure: current.amount === null ? 'lots' : 'amount' };
  const section = async (id: Part, blocks: Block[] | Promise<Block[]>): Promise<ReportSection> => ({
    ...{ id, heading: t(`reports.industry.${id}`), half: HALVES.includes(id) },
    blocks: await blocks,
  });
  const size = async (): Promise<Block[]> => [
    ...(await sampleWarning(scope)),
    ...totalBlocks(scope, comparison),
    ...chartOf(scope, 'bar', t('reports.data.trend'), await trendOf(scope, stepsOf(scope.days))),
  ];
  const { buyer, winner } = await topOfBoth(scope);
  const sections =
    current.lots === 0
      ? [emptySection(scope, '/industryReport'), section('coming', comingBlocks(scope))]
      : [
          section('size', size()),
          section('season', seasonBlocks(scope)),
          section('deals', dealBlocks(scope, current)),
          section('buyers', playerBlocks(scope, 'buyer', buyer, current)),
          section('suppliers', playerBlocks(scope, 'winner', winner, current)),
          section('concentration', concentrationBlocks(scope, winner, current)),
          section('entrants', entrantBlocks(scope, current)),
          section('words', wordBlocks(scope, context.actor.userId)),
          section('coming', comingBlocks(scope)),
          coverageSection(scope, current),
        ];
  return documentOf(scope, t('reports.industry.title'), await Promise.all(sections));
}
