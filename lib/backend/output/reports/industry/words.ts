import { frequentWordsOf } from '@/lib/backend/sales/portraits/notices';
import type { Block } from '@/lib/contract/report-document';
import { toQuery } from '@/lib/domain/route';
import { marketIn } from '@/lib/domain/market';
import { paragraph } from '../blocks/figures';
import type { Scope } from '../scope';

const MOST_WORDS = 20;

export async function wordBlocks(scope: Scope, userId: string): Promise<Block[]> {
  const { t, market, days } = scope;
  const notices = { region: market.region, industry: market.industry, ...marketIn(market), ...days };
  const { since, words } = await frequentWordsOf({ ...scope, userId }, notices, MOST_WORDS);
  const repeated = words.filter((word) => word.notices > 1);
  if (repeated.length === 0) return [];
  const search = { ...notices, startDate: since ?? days.startDate, scope: 'title', synonyms: false };
  const first = repeated.slice(0, 3).map(({ word }) => t('reports.quoted', { word: word.toUpperCase() }));
  const chips = repeated.map(({ word, notices: count }) => ({
    text: `${word.toUpperCase()} ${count}`,
    href: `/opportunityCheck${toQuery({ ...search, keyword: word })}`,
  }));
  return [
    paragraph({
      text: t('reports.industry.topWords', { since: search.startDate, words: first.join(t('reports.comma')) }),
    }),
    { kind: 'chips', label: t('reports.industry.words'), chips },
  ];
}
