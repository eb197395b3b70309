import { companyAddress, tenderDetailAddress } from '@/lib/domain/company-addresses';
import { FACT_NAMES } from '@/lib/domain/facts';
import { proofsOf } from '@/lib/domain/proofs';
import { pick, tool, type Tool } from './tool';

const PAGING = ['pageNo', 'pageSize'];
const LONGEST_PASSAGE = 300;

const noticePage = (id: string): string => `/bidsDetails/${id}`;

export const TOOLS: Record<string, Tool> = {
  search_notices: tool({
    route: 'POST /workbenches/straw/subject/search',
    description:
      'Search tender notices, newest first. Regions are GB/T 2260 codes, such as 33 or 3302. Types: 200 calls, 300 results, 500 corrections, 600 intentions, 800 contracts. minAmount and maxAmount are in 万元 (10,000 yuan).',
    inputs: [
      'keyword',
      'scope',
      'ict',
      'keyCode',
      'type',
      'region',
      'startDate',
      'endDate',
      'minAmount',
      'maxAmount',
      'open',
      'closingInDays',
      'companyId',
      'myCustomers',
      'sortField',
      ...PAGING,
    ],
    reply: (page, link) => ({
      ...pick(page, 'pageNo', 'totalRows', 'totalCapped'),
      rows: page.rows.map((row) => ({
        ...pick(
          row,
          'id',
          'projectId',
          'title',
          'type',
          'publishedAt',
          'regionName',
          'buyer',
          'budget',
          'winners',
          'awardAmount',
          'bidDeadline',
          'projectState',
          'snippet',
        ),
        link: link(noticePage(row.id)),
      })),
    }),
  }),

  get_notice: tool({
    route: 'GET /workbenches/straw/subject/detail/{id}',
    description: "A notice's facts, with the sentence behind each. A fact that is missing was not read for sure.",
    inputs: ['id'],
    reply: (notice, link) => ({
      ...pick(notice, 'id', 'projectId', 'title', 'publishedAt', 'source', 'url', 'regionName', 'projectState'),
      link: link(noticePage(notice.id)),
      facts: pick(notice, ...FACT_NAMES),
      sentences: proofsOf({ evidence: notice.evidence, conflicts: [] }).map(({ fact, passage, anchor }) => ({
        fact,
        passage: passage.slice(0, LONGEST_PASSAGE),
        link: link(`${noticePage(notice.id)}#${anchor}`),
      })),
    }),
  }),

  get_project: tool({
    route: 'GET /workbenches/projects/{id}',
    description: "A project's present state and deadline, its notices in order, and who won each lot.",
    inputs: ['id'],
    reply: (project, link) => ({
      ...pick(project, 'id', 'state', 'bidDeadline', 'round'),
      lots: project.lots.map((lot) => pick(lot, 'lot', 'basis', 'winner', 'winnerId', 'amount', 'rate')),
      timeline: project.timeline.map((step) => ({
        ...pick(step, 'id', 'title', 'type', 'publishedAt'),
        link: link(noticePage(step.id)),
      })),
    }),
  }),

  find_company: tool({
    route: 'GET /workbenches/statistic/companyName',
    description: 'The id of the buyer or supplier that goes by a name, or else names like it.',
    inputs: ['name'],
    reply(found, link) {
      const linked = (company: { id: string; name: string }): object => ({
        ...company,
        link: link(companyAddress(company)),
      });
      return { companies: found.companies.map(linked), suggestions: found.suggestions.map(linked) };
    },
  }),

  get_company: tool({
    route: 'POST /workbenches/statistic/companyDetail',
    description:
      'What a company bought (side "buyer", with buyerId) or won (side "winner", with winnerId), and with whom.',
    inputs: ['side', 'buyerId', 'winnerId', 'keyCode', 'startDate', 'endDate'],
    needs: ({ side }) => [side === 'winner' ? 'winnerId' : 'buyerId'],
    reply: ({ totals, counterparts, counterpartCount }, link, { side: _side, ...filter }) => ({
      totals,
      counterpartCount,
      largestCounterparts: counterparts.map((group) => pick(group, 'name', 'lots', 'amount')),
      link: link(tenderDetailAddress(filter)),
    }),
  }),

  list_forecasts: tool({
    route: 'POST /workbenches/forecast/intention/search',
    description:
      'What is likely to be tendered: published intentions, contracts that are ending, and yearly purchases.',
    inputs: ['keyword', 'ict', 'keyCode', 'region', 'kind', 'withinDays', 'minAmount', 'companyId', ...PAGING],
    reply: (page, link) => ({
      ...pick(page, 'pageNo', 'totalRows', 'totalCapped'),
      rows: page.rows.map((row) => ({
        ...pick(row, 'kind', 'name', 'buyer', 'regionName', 'amount', 'windowStart', 'windowEnd', 'suppliers'),
        link: link(`/forecastDetails/${row.id}`),
      })),
    }),
  }),

  get_like_prices: tool({
    route: 'GET /workbenches/decision/price/{id}',
    description: "Earlier awards like a call, by its notice's id, and the share of their budgets that won them.",
    inputs: ['id'],
    reply: ({ awards, ...figures }, link) => ({
      ...figures,
      awards: awards.map((award) => ({
        ...pick(award, 'title', 'day', 'buyer', 'winner', 'budget', 'amount', 'quotes'),
        link: link(noticePage(award.noticeId)),
      })),
    }),
  }),

  list_key_projects: tool({
    route: 'GET /workbenches/pursuit/page',
    description: "The projects that the token's owner follows, and for a manager their team's, by nearest deadline.",
    inputs: ['keyword', 'stage', 'closingInDays', ...PAGING],
    reply: (page, link) => ({
      ...pick(page, 'pageNo', 'totalRows'),
      rows: page.rows.map((row) => ({
        ...pick(
          row,
          'noticeId',
          'title',
          'buyer',
          'budget',
          'stage',
          'owner',
          'projectState',
          'bidDeadline',
          'documentDeadline',
          'nextStep',
          'nextStepOn',
        ),
        link: link(`/keyProjects/${row.id}`),
      })),
    }),
  }),
};
