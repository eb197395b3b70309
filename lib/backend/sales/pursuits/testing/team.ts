import { tender } from '@/lib/backend/records/projects/testing/notices';
import type { Dialect } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import type { Route } from '@/lib/contract';
import { startOf } from '@/lib/domain/time';

/** Two departments under a director, each with a manager. `rep` and `mate` work in the first. */
export function sharedTeam(dialect: Dialect) {
  const names = ['admin', 'director', 'boss', 'rep', 'mate', 'otherBoss'] as const;
  const bench = {} as TestWorkbench;
  const people = Object.fromEntries(names.map((name) => [name, {}])) as Record<(typeof names)[number], TestUser>;
  let purchases = 0;

  beforeAll(async () => {
    Object.assign(bench, await openTestWorkbench(dialect));
    const departments = ['east', 'west'].map((id) => ({ id, name: id, parentId: 'root' }));
    await bench.db.insertInto('organisations').values(departments).execute();
    Object.assign(people.admin, await bench.signIn());
    Object.assign(people.director, await bench.signIn('manager'));
    Object.assign(people.boss, await bench.signIn('manager', 'east'));
    Object.assign(people.rep, await bench.signIn('sales', 'east'));
    Object.assign(people.mate, await bench.signIn('sales', 'east'));
    Object.assign(people.otherBoss, await bench.signIn('manager', 'west'));
  });
  beforeEach(async () => {
    bench.clock.time = startOf('2026-05-10 09:00')!;
    await bench.db.deleteFrom('pursuits').execute();
    await bench.db.deleteFrom('inboxItems').execute();
  });
  afterAll(() => bench.close());

  /** What sets a purchase apart from all others. */
  const another = () => ({ buyer: `青岚市第${++purchases}中学`, number: `QL2026-ZB-${1000 + purchases}` });
  const detail = (id: string, user = people.admin) => user.call('GET /workbenches/pursuit/detail', { id });

  return {
    ...{ bench, ...people, another, detail },

    /** A new tender that a user follows. */
    async followed(deadline = '2026-05-27', user = people.rep) {
      const own = another();
      const { ids, batch } = await bench.store([tender('2026-05-06', deadline, own)]);
      const [id] = (await user.call('POST /workbenches/pursuit/follow', { ids })).ids;
      return { id: id!, noticeId: ids[0]!, own, batch };
    },

    /** An edit of the latest version. */
    async act(user: TestUser, verb: string, id: string, input: object = {}) {
      const { version } = await detail(id);
      return user.send(`POST /workbenches/pursuit/${verb}` as Route, { id, version, ...input });
    },

    /** A user's bell, oldest first, as the last parts of each title's key. */
    async bell({ userId }: TestUser) {
      const items = bench.db.selectFrom('inboxItems').select('title').where('userId', '=', userId).orderBy('id');
      return (await items.execute()).map(({ title }) => JSON.parse(title).key.replace('pursuits.news.', ''));
    },
  };
}
