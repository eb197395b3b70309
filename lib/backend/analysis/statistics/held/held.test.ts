import fc from 'fast-check';
import { openServices } from '@/lib/backend/main/open';
import { pageInOrder } from '@/lib/backend/platform/core/ranks';
import type { Services } from '@/lib/backend/platform/services';
import { noteChanges } from '@/lib/backend/platform/store/mirror';
import { suggestCompanies } from '@/lib/backend/records/companies/lookup';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { inSnapshot } from '@/lib/backend/platform/store/whole-store';
import { dimension, type LedgerFilter } from '@/lib/contract/ledger-query';
import { fromWan } from '@/lib/domain/money';
import { selectLedger } from '../filter';
import { pageOfHeld, pageOfLots } from '../lots';
import { EGRET, HOSPITAL, idOf, market, SCHOOLS, SPRUCE, SPRUCE_BRANCH, won } from '../testing/market';
import { totalsOf } from '../totals';
import { lotsOf } from './lots';

test('a page in order is that part of the sorted whole', () => {
  const check = (numbers: number[], offset: number, limit: number) => {
    const order = (a: number, b: number) => b - a;
    expect(pageInOrder(numbers, order, offset, limit)).toEqual(numbers.toSorted(order).slice(offset, offset + limit));
  };
  fc.assert(fc.property(fc.array(fc.nat(30), { maxLength: 60, size: 'max' }), fc.nat(50), fc.nat(20), check), {
    seed: 1,
  });
});

describeOnBothDatabases('the ledger in memory, while another process writes', (dialect) => {
  let writer: TestWorkbench;
  let other: Services;
  let user: TestUser;
  const reader = () => ({ db: other.db, now: writer.clock.now() });
  const lotsWon = async (winnerId: string, branches?: boolean) =>
    (await totalsOf(reader(), { winnerId: [winnerId], branches })).lots;

  beforeAll(async () => {
    writer = await openTestWorkbench(dialect);
    other = await openServices(writer.settings, writer.clock);
    user = await writer.signIn();
    await writer.store([won('示例项目', '2026-01-05', SCHOOLS, SPRUCE, '900万元')], 'sample');
    await totalsOf(reader(), {});
    await writer.store(market());
  });
  afterAll(async () => {
    await other.db.destroy();
    await writer.close();
  });

  test('gives the totals and pages that the database does, for any filter', async () => {
    const ids = await Promise.all([SPRUCE, SPRUCE_BRANCH, EGRET, SCHOOLS, HOSPITAL].map((name) => idOf(user, name)));
    const operators = await writer.db.selectFrom('operatorGroups').select('id').execute();
    const seldom = <Value>(...values: Value[]) =>
      fc.oneof({ arbitrary: fc.constant(undefined), weight: 9 }, fc.constantFrom(...values));
    const companies = seldom(...ids.map((id) => [id]), ids, ['nobody']);
    const filters = fc.record({
      ...{
        period: seldom('month', 'year'),
        year: seldom(2025, 2026),
        month: seldom('2025-03'),
        monthOfYear: seldom(3, 12),
      },
      ...{ startDate: seldom('2025-03-10', '2027-01-01'), endDate: seldom('2025-09-02', '2020-01-01') },
      ...{ region: seldom(['33'], ['3302', '11']), place: seldom('33', '110108'), industry: seldom(['education']) },
      ...{ ict: seldom(true), keyCode: seldom(1, 3, 8), method: seldom(['consultation']), withoutMall: seldom(true) },
      ...{ buyerId: companies, winnerId: companies, agencyId: companies, branches: fc.boolean() },
      operatorId: seldom(...operators.map(({ id }) => id)),
      lacks: seldom(...dimension.options.map((by) => [by])),
      ...{ amounts: seldom('known', 'unknown', 'absurd', 'budgeted'), fromAmount: seldom(60), belowAmount: seldom(80) },
    });
    const pages = fc.record({
      ...{ sortField: fc.constantFrom('day', 'amount'), sortOrder: fc.constantFrom('asc', 'desc') },
      ...{ pageNo: fc.integer({ min: 1, max: 3 }), pageSize: fc.integer({ min: 1, max: 3 }) },
    });
    const agree = async (filter: object, page: object) =>
      expect(await pageOfHeld(reader(), await lotsOf(reader(), filter), filter as LedgerFilter, page)).toEqual(
        await pageOfLots(writer.db, selectLedger(reader(), filter), page),
      );
    await fc.assert(fc.asyncProperty(filters, pages, agree), { seed: 1, numRuns: 120 });
  });

  test('follows a merge, a new parent and their undoing at once', async () => {
    const [id, spruce] = [await idOf(user, EGRET), await idOf(user, SPRUCE)];
    const [own, theirs, family] = [await lotsWon(id), await lotsWon(spruce), await lotsWon(spruce, true)];
    await user.call('POST /workbenches/companyRecord/merge', { id, intoId: spruce });
    expect(await lotsWon(spruce)).toBe(own + theirs);
    await user.call('POST /workbenches/companyRecord/unmerge', { id });
    await user.call('POST /workbenches/companyRecord/setParent', { id, parentId: spruce });
    expect([await lotsWon(spruce), await lotsWon(spruce, true)]).toEqual([theirs, own + family]);
  });

  test('follows an award that moves to another day and winner', async () => {
    const before = await totalsOf(reader(), {});
    const found = async (typed: string) => (await suggestCompanies(other.db, typed)).length;
    const award = (day: string, winner: string, sum: string) => ({
      ...won('港区监控项目', day, SCHOOLS, winner, sum),
      id: 'moves',
    });
    await writer.store([award('2026-05-01', '雾松数码有限公司', '7万元')]);
    expect([await found('雾松'), (await totalsOf(reader(), {})).lastDay]).toEqual([1, '2026-05-01']);
    await writer.store([award('2026-05-03', '晴川数码有限公司', '9万元')]);
    expect([await found('雾松'), await found('晴川')]).toEqual([0, 1]);
    expect(await totalsOf(reader(), {})).toMatchObject({
      lots: before.lots + 1,
      amount: before.amount! + fromWan(9),
      lastDay: '2026-05-03',
    });
  });

  test('shows an export the moment at which it began', async () => {
    const [id, spruce] = [await idOf(user, EGRET), await idOf(user, SPRUCE)];
    const before = await lotsWon(spruce);
    await inSnapshot(other.db, async (db) => {
      await db.selectFrom('ledger').select('day').limit(1).execute();
      await writer.store([won('会议系统项目', '2026-05-02', HOSPITAL, SPRUCE, '6万元')]);
      await user.call('POST /workbenches/companyRecord/merge', { id, intoId: spruce });
      expect((await totalsOf({ ...reader(), db }, { winnerId: [spruce] })).lots).toBe(before);
      expect(await lotsWon(spruce)).toBeGreaterThan(before + 1);
    });
  });

  test('reads everything again when the log has moved on without it', async () => {
    await writer.store([won('档案扫描项目', '2026-05-04', SCHOOLS, SPRUCE, '5万元')]);
    await writer.db.transaction().execute(async (tx) => {
      await noteChanges(tx, 'ledger', ['2000-01-01']);
      await tx
        .deleteFrom('changeLog')
        .where('keys', 'not like', '%2000-01-01%' as never)
        .execute();
    });
    expect((await totalsOf(reader(), {})).lastDay).toBe('2026-05-04');
  });

  test.each([0, 1, 3])(
    'follows a store that is put back to an earlier state, and then has %i writes',
    async (writes) => {
      const { db } = writer;
      const before = await totalsOf(reader(), {});
      const { turn } = await db
        .selectFrom('changeLog')
        .select(({ fn }) => fn.max('turn').as('turn'))
        .where('topic', '=', 'ledger')
        .executeTakeFirstOrThrow();
      await writer.store([won(`第${writes}校区网络项目`, '2026-05-06', HOSPITAL, SPRUCE, `${writes + 1}万元`)]);
      expect((await totalsOf(reader(), {})).lots).toBe(before.lots + 1);
      await db.transaction().execute(async (tx) => {
        await tx.deleteFrom('ledger').where('day', '=', '2026-05-06').execute();
        await tx.deleteFrom('changeLog').where('topic', '=', 'ledger').where('turn', '>', turn).execute();
        for (let count = 0; count < writes; count++) await noteChanges(tx, 'ledger', ['2000-01-01']);
      });
      expect(await totalsOf(reader(), {})).toEqual(before);
    },
  );
});
