import { flatMapInTurns } from '@/lib/backend/platform/core/in-turns';
import { idFrom } from '@/lib/backend/platform/core/ids';
import { emptyFacts } from '@/lib/domain/facts';
import type { Classifier } from '@/lib/backend/reading/product-lines/classify';
import { toJson } from '@/lib/backend/platform/core/json';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Facts } from '@/lib/contract/facts';
import { stageOf } from '@/lib/domain/project-stages';
import { contractDraft, isService } from './contracts';
import type { Draft } from './draft';
import { intentionDrafts } from './intentions';
import { noticesOfGroup, purchasesIn, resultsOf, type BuyerNotice } from './purchases';
import { recurringDrafts } from './recurring';
import { SubjectIndex } from './subject-index';

const MOST_NOTICES = 5000;

export type ForecastRow = Schema['forecasts'];

/** All the forecasts of a group, from its notices alone. It does not depend on the clock, and writes nothing. */
export async function workOut(db: Db, groupId: string, classify: Classifier): Promise<ForecastRow[]> {
  const notices = await noticesOfGroup(db, groupId, MOST_NOTICES);
  const drafts: Draft[] = [];
  for (const sample of [0, 1])
    drafts.push(
      ...(await draftsOf(
        db,
        notices.filter((notice) => notice.sample === sample),
      )),
    );
  return flatMapInTurns(drafts, (draft) => rowOf(draft, groupId, classify));
}

async function draftsOf(db: Db, notices: BuyerNotice[]): Promise<Draft[]> {
  const purchases = await purchasesIn(notices);
  const bySubject = new SubjectIndex(purchases);
  const byProject = new Map(purchases.map((purchase) => [purchase.projectId, purchase]));
  const recurring = await recurringDrafts(purchases);
  const services = purchases.filter(isService);
  const results = await resultsOf(db, [
    ...new Set([...services, ...recurring.map(({ notice }) => notice)].map(({ projectId }) => projectId)),
  ]);
  const intentions = notices.filter(({ type }) => stageOf(type) === 'intention');
  const readings = await readingsOf(db, [
    ...new Set([...results.keys(), ...intentions.map(({ projectId }) => projectId)]),
  ]);

  const contracts = await flatMapInTurns(services, (purchase) => {
    const result = results.get(purchase.projectId);
    const facts = [...(readings.get(purchase.projectId)?.values() ?? [])];
    return (result && contractDraft(purchase, result, facts, bySubject)) ?? [];
  });
  // A contract's own end says more than the habit does.
  const underContract = new Set(contracts.map(({ notice }) => notice.id));
  const predictions = [...contracts, ...recurring.filter(({ notice }) => !underContract.has(notice.id))];
  return [
    ...predictions.map((draft) => {
      const result = results.get(draft.notice.projectId);
      return { ...draft, suppliers: result?.winners, amount: result?.amount ?? draft.amount };
    }),
    ...(await flatMapInTurns(intentions, (notice) => {
      const facts = readings.get(notice.projectId)?.get(notice.id);
      return facts ? intentionDrafts(notice, facts, bySubject, byProject.get(notice.projectId)) : [];
    })),
  ];
}

/** By project, and then by notice, the latest first. */
async function readingsOf(db: Db, projectIds: string[]): Promise<Map<string, Map<string, Facts>>> {
  const readings = new Map<string, Map<string, Facts>>();
  for (const ids of inSlices(projectIds)) {
    const rows = await db
      .selectFrom('notices')
      .innerJoin('readings', 'noticeId', 'id')
      .select(['id', 'projectId', 'facts'])
      .where('projectId', 'in', ids)
      .orderBy('sortKey', 'desc')
      .execute();
    for (const { id, projectId, facts } of rows) {
      readings.set(projectId, (readings.get(projectId) ?? new Map<string, Facts>()).set(id, storedFacts(facts)));
    }
  }
  return readings;
}

function rowOf(draft: Draft, groupId: string, classify: Classifier): ForecastRow {
  const {
    notice,
    position = 0,
    name,
    need = null,
    amount,
    suppliers = [],
    grounds,
    window,
    lapsesOn,
    closedBy,
  } = draft;
  const { id: noticeId, buyer, region, industry, sample } = notice;
  const wanted = { title: name, text: '', facts: { ...emptyFacts(), buyer, scope: need, budget: amount } };
  return {
    ...{ noticeId, position, groupId, buyer, region, industry, name, need, amount, lapsesOn, sample },
    // A yearly forecast keeps its address when its contract's end becomes known.
    id: idFrom(grounds.kind === 'intention' ? 'item' : 'renewal', noticeId, String(position)),
    kind: grounds.kind,
    buyerId: groupId === noticeId ? null : groupId,
    suppliers: toJson(suppliers),
    productLines: toJson(classify(wanted).lines),
    grounds: toJson(grounds),
    madeOn: notice.publishedAt.slice(0, 10),
    windowStart: window?.[0] ?? null,
    windowEnd: window?.[1] ?? null,
    closedById: closedBy?.id ?? null,
    closedOn: closedBy?.day ?? null,
  };
}
