import { correction, tender } from '@/lib/backend/records/projects/testing/notices';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import type { TestUser } from '@/lib/backend/testing/workbench';
import { sharedTeam } from './testing/team';

describeOnBothDatabases('key projects', (dialect) => {
  const { bench, admin, director, boss, rep, mate, otherBoss, another, followed, detail, act, bell } =
    sharedTeam(dialect);
  const listed = async (user: TestUser, query = {}) =>
    (await user.call('GET /workbenches/pursuit/page', query)).rows.map(({ id }) => id);

  test('a project is followed once, by whichever of its notices, even at the same moment', async () => {
    const own = another();
    const { ids } = await bench.store([
      tender('2026-05-06', '2026-05-27', own),
      correction('2026-05-08', '2026-05-29', own),
    ]);
    const replies = await Promise.all(
      [ids, [ids[1]!]].map((some) => rep.call('POST /workbenches/pursuit/follow', { ids: some })),
    );
    expect(replies.map(({ added }) => added).sort()).toEqual([0, 1]);
    expect(await rep.call('GET /workbenches/pursuit/ofNotice/{id}', { id: ids[1]! })).toMatchObject([
      { stage: 'watching', buyer: own.buyer, budget: 150_000_000, bidDeadline: '2026-05-29 09:30', bidDaysLeft: 19 },
    ]);
    expect((await rep.send('POST /workbenches/pursuit/follow', { ids: ['unknown'] })).status).toBe(404);
    expect((await rep.send('POST /workbenches/pursuit/follow', { ids: [] })).message).toContain('请先选择公告');
  });

  test('only the owner and those above them reach it', async () => {
    const { id, noticeId } = await followed();
    for (const user of [rep, boss, director]) expect(await listed(user)).toEqual([id]);
    for (const user of [mate, otherBoss]) {
      expect(await listed(user, { ownerId: rep.userId })).toEqual([]);
      expect(await user.call('GET /workbenches/pursuit/ofNotice/{id}', { id: noticeId })).toEqual([]);
      expect(await user.call('GET /workbenches/pursuit/owners')).toEqual([]);
      expect((await user.send('GET /workbenches/pursuit/detail', { id })).status).toBe(404);
      for (const verb of ['move', 'plan', 'note', 'transfer', 'withdraw', 'delete'])
        expect((await act(user, verb, id, { stage: 'bid', note: '看看', toId: user.userId })).status).toBe(404);
    }
    expect((await act(otherBoss, 'approve', id)).status).toBe(404);
  });

  test('a decision waits for the nearest manager, whose to-do goes once it is answered', async () => {
    const { id } = await followed();
    expect((await act(rep, 'move', id, { stage: 'submitted' })).message).toContain('不能从“关注中”直接改为“已投标”');
    expect((await act(rep, 'move', id, { stage: 'noBid' })).fields).toHaveProperty('reason');
    expect((await act(rep, 'move', id, { stage: 'noBid', reason: 'other' })).fields).toHaveProperty('note');
    await act(rep, 'move', id, { stage: 'noBid', reason: 'price', note: '低于成本' });
    expect(await detail(id)).toMatchObject({
      stage: 'pending',
      proposal: 'noBid',
      grounds: '低于成本',
      approvers: ['用户3'],
    });
    expect(await Promise.all([boss, director, otherBoss, admin].map(bell))).toEqual([['proposed.noBid'], [], [], []]);
    expect((await act(rep, 'approve', id)).status).toBe(403);
    expect((await act(rep, 'delete', id)).status).toBe(403);
    expect((await act(boss, 'refuse', id, { note: ' ' })).status).toBe(400);
    await act(boss, 'refuse', id, { note: '战略客户，必须参与' });
    expect(await detail(id)).toMatchObject({ stage: 'watching', proposal: null, reason: null });

    await act(rep, 'move', id, { stage: 'bid' });
    await act(director, 'approve', id);
    expect((await act(boss, 'approve', id)).status).toBe(409);
    await act(rep, 'move', id, { stage: 'noBid', reason: 'time' });
    await act(rep, 'withdraw', id);
    await act(rep, 'move', id, { stage: 'submitted' });
    await act(rep, 'move', id, { stage: 'lost', reason: 'rival' });
    expect([await bell(boss), await bell(rep)]).toEqual([[], ['refused.noBid', 'approved.bid']]);
    expect(
      (await detail(id)).events
        .map(({ what }) => what)
        .reverse()
        .join(),
    ).toBe('关注了项目,申请不投,驳回了不投申请,申请投标,同意投标,申请不投,撤回了不投申请,标记为已投标,标记为未中标');
    expect(await listed(boss, { stage: 'closed', reason: 'rival' })).toEqual([id]);
  });

  test('a manager decides without asking, and with no manager the administrator is asked', async () => {
    const own = await followed('2026-05-27', boss);
    await act(boss, 'move', own.id, { stage: 'bid' });
    expect((await detail(own.id)).stage).toBe('bid');

    const { id } = await followed();
    const managers = bench.db.updateTable('users').where('id', 'in', [boss.userId, director.userId]);
    await managers.set({ status: 'frozen' }).execute();
    await act(rep, 'move', id, { stage: 'bid' });
    await managers.set({ status: 'active' }).execute();
    expect(await bell(admin)).toEqual(['proposed.bid']);
  });

  test('of two edits of one version the second is refused, while notes never conflict', async () => {
    const { id } = await followed();
    await boss.call('POST /workbenches/pursuit/note', { id, note: '<b>先约客户</b>' });
    const replies = await Promise.all(
      [rep, boss].map((user) => user.send('POST /workbenches/pursuit/plan', { id, version: 1, nextStep: user.phone })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(replies.find(({ success }) => !success)?.message).toContain('本次操作未保存');
    const { nextStep, events } = await detail(id);
    expect(nextStep).toBe((replies[0]!.success ? rep : boss).phone);
    expect(events.map(({ note }) => note)).toEqual([nextStep, '<b>先约客户</b>', null]);
  });

  test('whoever hands a project on can still read it, but not one that the colleague had already', async () => {
    const [mine, theirs] = [await followed(), await followed('2026-05-28', mate)];
    const { ids } = await bench.store([tender('2026-05-06', '2026-05-29', another())]);
    const handing = { ids: [mine.noticeId, theirs.noticeId, ...ids], toId: mate.userId, note: '你的客户' };
    expect((await rep.call('POST /workbenches/pursuit/assign', handing)).added).toBe(2);
    expect(await bell(mate)).toEqual(['toAct', 'toAct', 'toAct', 'handed', 'handed', 'handed']);
    expect(await listed(mate)).toEqual([mine.id, theirs.id, expect.any(String)]);
    expect(await listed(rep)).toEqual([]);
    expect(await listed(rep, { handedOn: true })).toEqual([mine.id, expect.not.stringMatching(theirs.id)]);
    expect(await detail(mine.id, rep)).toMatchObject({ inScope: false, events: [{ note: '你的客户' }, {}] });
    expect((await act(rep, 'move', mine.id, { stage: 'bid' })).status).toBe(403);
    await act(mate, 'delete', mine.id);
    expect(await bell(rep)).toEqual(['dropped']);

    const reader = await bench.signIn('readOnly');
    expect((await rep.send('POST /workbenches/pursuit/assign', { ids, toId: reader.userId })).fields).toHaveProperty(
      'toId',
    );
  });

  test('a waiting request follows its project to a new owner, and through a hand-over', async () => {
    const { id } = await followed();
    await act(rep, 'move', id, { stage: 'bid' });
    const stranger = await bench.signIn('sales', 'west');
    await act(director, 'transfer', id, { toId: stranger.userId });
    expect(await Promise.all([rep, boss, otherBoss].map(bell))).toEqual([['takenAway'], [], ['proposed.bid']]);
    await admin.call('POST /sysUser/handOver', { id: stranger.userId, toId: mate.userId });
    expect(await listed(mate)).toEqual([id]);
    expect(await Promise.all([boss, otherBoss].map(bell))).toEqual([['proposed.bid'], []]);
  });

  test("a leaver's key project joins the one that their successor has on the same project", async () => {
    const leaver = await bench.signIn('sales', 'east');
    const { id, noticeId } = await followed('2026-05-27', leaver);
    await act(leaver, 'move', id, { stage: 'bid' });
    const [own] = (await mate.call('POST /workbenches/pursuit/follow', { ids: [noticeId] })).ids;
    await mate.call('POST /workbenches/pursuit/note', { id: own!, note: '已见过处长' });
    await act(mate, 'plan', own!, { nextStep: '送方案' });
    await admin.call('POST /sysUser/handOver', { id: leaver.userId, toId: mate.userId });
    expect(await listed(mate)).toEqual([id]);
    const events = expect.arrayContaining([expect.objectContaining({ note: '已见过处长' })]);
    expect(await detail(id)).toMatchObject({ stage: 'pending', nextStep: '送方案', events });
    expect(await bell(boss)).toEqual(['proposed.bid']);
  });

  test("merging two projects joins one user's key projects on them, and leaves a colleague's alone", async () => {
    const [one, other] = [await followed(), await followed()];
    await mate.call('POST /workbenches/pursuit/follow', { ids: [other.noticeId] });
    await act(boss, 'move', other.id, { stage: 'bid' });
    await admin.call('POST /workbenches/projects/{id}/merge', { id: one.noticeId, other: other.noticeId });
    await bench.runJobs();
    expect(await listed(rep)).toEqual([other.id]);
    expect(await listed(mate)).toHaveLength(1);
    expect((await detail(one.id, rep)).id).toBe(other.id);
  });

  test('undoing a merge gives both key projects back as they were', async () => {
    const [one, other] = [await followed(), await followed()];
    for (const { id } of [one, other]) {
      await act(rep, 'move', id, { stage: 'bid' });
      await act(boss, 'approve', id);
      await act(rep, 'note', id, { note: id });
    }
    await act(rep, 'move', one.id, { stage: 'submitted' });
    await act(rep, 'plan', other.id, { nextStep: '送方案' });
    const notes = async (id: string) => (await detail(id)).events.map(({ note }) => note);
    for (let round = 0; round < 2; round++) {
      await admin.call('POST /workbenches/projects/{id}/merge', { id: one.noticeId, other: other.noticeId });
      await bench.runJobs();
      expect(await listed(rep)).toEqual([one.id]);
      expect(await detail(one.id)).toMatchObject({ stage: 'submitted', nextStep: '送方案' });
      expect(await notes(one.id)).toEqual(expect.arrayContaining([one.id, other.id]));
      await admin.call('POST /workbenches/projects/{id}/reset', { id: other.noticeId });
      await bench.runJobs();
      expect(await detail(one.id)).toMatchObject({ id: one.id, stage: 'submitted', nextStep: null });
      expect(await detail(other.id)).toMatchObject({ id: other.id, stage: 'bid', nextStep: '送方案' });
      expect(await notes(one.id)).not.toContain(other.id);
      expect(await notes(other.id)).toContain(other.id);
    }
  });

  test('unfollowing keeps the notes for the owner, and from whoever hands them the project later', async () => {
    const { id, noticeId } = await followed();
    await act(rep, 'note', id, { note: '处长月底出差' });
    await act(rep, 'plan', id, { nextStep: '送方案' });
    await act(rep, 'delete', id);
    expect(await listed(boss)).toEqual([]);
    expect(await boss.call('GET /workbenches/pursuit/owners')).toEqual([]);
    expect(await rep.call('POST /workbenches/pursuit/follow', { ids: [noticeId] })).toEqual({ ids: [id], added: 1 });
    const events = expect.arrayContaining([expect.objectContaining({ note: '处长月底出差' })]);
    expect(await detail(id, rep)).toMatchObject({ nextStep: '送方案', events });

    await act(rep, 'delete', id);
    const [handed] = (await mate.call('POST /workbenches/pursuit/assign', { ids: [noticeId], toId: rep.userId })).ids;
    expect(await detail(handed!, rep)).toMatchObject({ events });
    expect((await detail(handed!, mate)).events).toHaveLength(1);
  });

  test('the nearest deadline comes first, and each figure of the board equals its list', async () => {
    const [late, passed, near] = [
      await followed('2026-05-27'),
      await followed('2026-05-09'),
      await followed('2026-05-13'),
    ];
    const { ids } = await bench.store([{ title: '100%光纤_改造招标公告' }]);
    const [bare] = (await rep.call('POST /workbenches/pursuit/follow', { ids })).ids;
    expect((await listed(rep)).slice(0, 2)).toEqual([near.id, late.id]);
    expect(await listed(rep, { closingInDays: 3 })).toEqual([near.id]);
    expect(await listed(rep, { closingInDays: 2 })).toEqual([]);
    expect(await listed(rep, { keyword: '% _' })).toEqual([bare]);
    await act(rep, 'move', passed.id, { stage: 'ended' });
    const board = await rep.call('GET /workbenches/pursuit/board', {});
    expect(board[0]).toMatchObject({ stage: 'watching', total: 3, budget: 300_000_000, unknown: 1 });
    for (const { stage, total } of board) expect(await listed(rep, { stage })).toHaveLength(total);
  });
});
