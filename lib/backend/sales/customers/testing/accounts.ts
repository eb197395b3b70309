import { tender } from '@/lib/backend/records/projects/testing/notices';
import { sharedTeam } from '@/lib/backend/sales/pursuits/testing/team';
import type { Dialect } from '@/lib/backend/testing/store';
import type { TestUser } from '@/lib/backend/testing/workbench';

/** The sales team, with empty lists before each test. */
export function accountTeam(dialect: Dialect) {
  const team = sharedTeam(dialect);
  const { bench, rep } = team;
  let purchases = 0;

  beforeEach(async () => {
    for (const table of ['customers', 'enterprises', 'watches', 'ourCompanies'] as const)
      await bench.db.deleteFrom(table).execute();
  });

  const by = (buyer: string, more = {}) => ({ buyer, number: `KH2026-ZB-${1000 + ++purchases}`, ...more });
  return {
    ...team,
    by,
    tenders: (buyers: string[], day = '2026-05-09') =>
      bench.store(buyers.map((buyer) => tender(day, '2026-05-30', by(buyer)))),
    add: async (name: string, more = {}, user = rep) =>
      (await user.call('POST /workbenches/customer/add', { name, ...more })).id,

    async buyersFound(filter: object, user = rep) {
      const { rows } = await user.call('POST /workbenches/straw/subject/search', filter);
      return rows.map(({ buyer }) => buyer).sort();
    },

    /** What the worker has told a user, as the last parts of each title's key. */
    async told(user: TestUser) {
      await bench.runJobs();
      return (await team.bell(user)).map((key) => key.replace('customers.news.', '')).sort();
    },
  };
}

export function sheet(...lines: string[]) {
  const form = new FormData();
  form.set('file', new File([lines.join('\r\n')], '名单.csv'));
  return form;
}
