import { namesOf } from '@/lib/backend/analysis/statistics/names';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Block, Words } from '@/lib/contract/report-document';
import type { Market } from '@/lib/domain/market';
import type { Fen } from '@/lib/domain/money';
import { toQuery } from '@/lib/domain/route';
import { formatDay } from '@/lib/domain/time';
import { aside, moneyText, paragraph, table, wanText } from '../blocks/figures';
import type { Reporter } from '../scope';
import type { Bought } from './purchases';

const YEARS = 5;
const ROWS = 6;

export interface Brief extends Reporter {
  companyId: string;
  market: Market;
  bought: Bought[];
}

function sumOf(some: Bought[]): Fen | null {
  const known = some.flatMap(({ amount }) => amount ?? []);
  return known.length > 0 ? known.reduce((sum, amount) => sum + amount) : null;
}

export async function spendingBlocks(brief: Brief): Promise<Block[]> {
  const { t, companyId, market } = brief;
  const years = [...new Set(brief.bought.map(({ day }) => day.slice(0, 4)))].slice(0, YEARS).reverse();
  const [first] = years;
  if (!first) return [];
  const bought = brief.bought.filter(({ day }) => day >= first);
  const inLine = (line: string): Bought[] => bought.filter((one) => one.line === line);
  const lines = [...new Set(bought.map(({ line }) => line))].sort(
    (a, b) => (sumOf(inLine(b)) ?? 0) - (sumOf(inLine(a)) ?? 0),
  );
  const nameOf = await namesOf(brief, 'productLine', lines);
  function rowOf(name: string, some: Bought[], keyCode?: string): Words[] {
    const cell = (own: Bought[], days: object): Words => {
      const search = { companyId, companyRole: 'buyer', ...(keyCode ? { keyCode } : market), ...days };
      const text = sumOf(own) === null ? t('visit.unpriced', { count: own.length }) : wanText(sumOf(own));
      return own.length === 0 ? { text: '' } : { text, href: `/opportunityCheck${toQuery(search)}` };
    };
    const ofYear = (year: string): Words =>
      cell(
        some.filter(({ day }) => day.startsWith(year)),
        { startDate: `${year}-01-01`, endDate: `${year}-12-31` },
      );
    return [{ text: name }, ...years.map(ofYear), cell(some, { startDate: `${first}-01-01` })];
  }
  const total = sumOf(bought);
  const counts = {
    budgets: bought.filter(({ amount, result }) => amount !== null && !result?.amount).length,
    unknown: bought.filter(({ amount }) => amount === null).length,
  };
  return [
    paragraph(
      { text: t('visit.bought', { year: first, count: bought.length }) },
      total !== null && { text: t('visit.spent', { sum: moneyText(t, total) }) },
    ),
    ...table(
      t('visit.spending'),
      [
        [t('visit.lineInWan'), 'short'],
        ...[...years, t('activity.total')].map((year): [string, 'figure'] => [year, 'figure']),
      ],
      [
        ...lines.map((line) => rowOf(line ? nameOf(line) : t('market.notIct'), inLine(line), line)),
        ...(lines.length > 1 ? [rowOf(t('activity.total'), bought)] : []),
      ],
    ),
    aside(t('visit.spendingHint', counts)),
  ];
}

/** Contracts that still run come first, the soonest to end leading. Then the latest purchases, held or not. */
export async function holderBlocks({ db, t, now, companyId, bought }: Brief): Promise<Block[]> {
  const contracts = await db
    .selectFrom('forecasts')
    .innerJoin('notices', 'notices.id', 'noticeId')
    .select(['projectId', 'grounds'])
    .where((row) => row.and({ groupId: companyId, kind: 'contract' }))
    .execute();
  const terms = new Map(
    contracts.flatMap(({ projectId, grounds: stored }) => {
      const grounds = fromJson(stored);
      return grounds.kind === 'contract' ? [[projectId, grounds] as const] : [];
    }),
  );
  const endOf = ({ projectId }: Bought): string => terms.get(projectId)?.endsOn ?? '';
  const running = bought.filter((one) => endOf(one) >= formatDay(now)).sort((a, b) => endOf(a).localeCompare(endOf(b)));
  const rows = [...new Set([...running, ...bought])].slice(0, Math.max(ROWS, running.length)).map((one) => {
    const term = terms.get(one.projectId);
    return [
      { text: one.title, href: `/bidsDetails/${one.result?.noticeId ?? one.id}` },
      { text: one.result?.day ?? one.day },
      { text: wanText(one.amount) },
      { text: one.result?.winners.map(({ name }) => name).join(t('reports.comma')) || t('visit.noResult') },
      { text: term ? t(term.estimated ? 'home.endsAbout' : 'home.ends', { day: term.endsOn }) : '' },
    ];
  });
  return table(
    t('visit.holders'),
    [
      [t('statistics.lots.title'), 'name'],
      [t('visit.day'), 'short'],
      [t('statistics.amountInWan'), 'figure'],
      [t('statistics.dimensions.winner'), 'name'],
      [t('visit.until'), 'short'],
    ],
    rows,
  );
}
