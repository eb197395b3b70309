import { accountTeam } from '@/lib/backend/sales/customers/testing/accounts';
import { award, contract, FIRST, tender } from '@/lib/backend/records/projects/testing/notices';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';

const US = '栖云通信有限公司';

describeOnBothDatabases('wins and losses', (dialect) => {
  const { bench, admin, boss, rep, mate, add, by, act } = accountTeam(dialect);
  const awards = (query = {}, user = rep) => user.call('GET /workbenches/customer/awards', query);

  test('an award is won, lost or not bid for only on evidence, and each figure equals its list', async () => {
    const buyer = '青岚市交通局';
    await add(buyer);
    expect((await awards()).usIsDefined).toBe(false);
    await admin.call('POST /workbenches/ourCompany/add', { name: US, kind: 'own' });
    const [contested, skipped] = [by(buyer), by(buyer)];
    const ranking = `项目编号：${contested.number}\n第一中标候选人：${FIRST}，投标报价：20万元\n第二中标候选人：${US}，投标报价：21万元`;
    const { ids } = await bench.store([
      tender('2026-01-02', '2026-01-25', skipped),
      award('2026-02-01', `${US}青岚分公司`, '10万元', by(buyer)),
      {
        ...award('2026-02-28', FIRST, '20万元', contested),
        title: `${buyer}校园专线租用项目中标候选人公示`,
        text: ranking,
      },
      award('2026-03-05', FIRST, '20万元', contested),
      award('2026-04-01', FIRST, '30万元', skipped),
      award('2026-05-01', FIRST, '40万元', by(`${buyer}公路管理处`)),
      award('2026-05-02', US, '50万元', by('青岚市林业局')),
    ]);
    const [pursuitId] = (await rep.call('POST /workbenches/pursuit/follow', { ids: [ids[0]!] })).ids;
    await act(boss, 'move', pursuitId!, { stage: 'noBid', reason: 'time' });

    const { rows, outcomes } = await awards({ sortOrder: 'asc' });
    expect(rows.map(({ outcome, ground, reason }) => [outcome, ground, reason])).toEqual([
      ['won', 'notice', null],
      ['lost', 'notice', null],
      ['noBid', 'pursuit', 'time'],
      ['unknown', null, null],
    ]);
    expect(outcomes.map(({ amount }) => amount)).toEqual([10e6, 20e6, 30e6, 40e6]);
    for (const { outcome, lots, amount } of outcomes)
      expect(await awards({ outcome })).toMatchObject({
        totalRows: lots,
        rows: [{ amount, customers: [{ name: buyer }] }],
      });
    expect((await awards({ reason: 'time', buyerId: rows[0]!.buyer!.id, branches: true }, boss)).totalRows).toBe(1);
    expect((await awards({ outcome: 'others' })).rows.map(({ outcome }) => outcome).sort()).toEqual([
      'lost',
      'noBid',
      'unknown',
    ]);
    expect((await awards({}, mate)).totalRows).toBe(0);
  });

  test('an answer outlives later and earlier notices, and can be taken back', async () => {
    const own = by('青岚市体育局');
    await add(own.buyer);
    await bench.store([award('2026-03-05', FIRST, '20万元', own)]);
    const only = async () => (await awards()).rows[0]!;
    const answer = async (given: object, user = rep) =>
      user.send('POST /workbenches/customer/answerAward', { id: (await only()).id, ...given });
    expect((await answer({ outcome: 'won' }, mate)).status).toBe(404);
    expect((await answer({ note: '忘了选' })).status).toBe(400);
    await answer({ outcome: 'noBid' });
    await answer({ outcome: 'lost', reason: 'price', note: '高了一成' });
    await bench.store([tender('2026-02-01', '2026-02-25', own), contract('2026-04-01', FIRST, '19万元', own)]);
    expect(await only()).toMatchObject({
      basis: 'contract',
      outcome: 'lost',
      reason: 'price',
      note: '高了一成',
      ground: 'answer',
    });
    await answer({});
    expect(await only()).toMatchObject({ outcome: 'unknown', note: null });
  });
});
