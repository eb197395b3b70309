import { idFrom } from '@/lib/backend/platform/core/ids';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';
import { recordFor, selectHoldings } from '@/lib/backend/records/holdings/record';
import { countedFrom, daysLeft } from '@/lib/backend/records/notices/head';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { DecisionCard } from '@/lib/contract/decision';
import { endOf, type Instant } from '@/lib/domain/time';
import { callOf } from './call';
import { checksOf } from './checks';
import { pastContracts } from './past-contracts';

const DATES = ['documentDeadline', 'questionDeadline', 'siteVisit', 'bondDeadline', 'bidDeadline'] as const;
const SHOWN = ['scope', 'budget', 'bond', 'evaluationMethod', 'scoreSplit', 'paymentTerms', 'servicePeriod'] as const;

const selectState = compiledOnce((db, id: string) => db.selectFrom('projects').select('state').where('id', '=', id));

export async function decisionCard(
  { db, now, t }: { db: Db; now: Instant; t: Translate },
  noticeId: string,
): Promise<DecisionCard | null> {
  const call = await callOf(db, noticeId);
  if (!call) return null;
  const { facts, linkTo } = call;
  const record = recordFor(await selectHoldings(db), call.sample);
  const countsPastWork = facts.trackRecordRequired || facts.scoring.some(({ name }) => /业绩|案例|经验/.test(name));
  const contracts = countsPastWork ? await pastContracts(db, call, record) : null;
  const [project] = await selectState(db, call.projectId);
  const asOf = countedFrom(project?.state, now);
  const dates = DATES.flatMap((name) => {
    const time = facts[name];
    return time ? { name, time, daysLeft: daysLeft(time, asOf) ?? -1, link: linkTo(name) } : [];
  });
  const { scope, budget, bond, evaluationMethod, scoreSplit, paymentTerms, servicePeriod } = facts;
  return {
    ...{ noticeId: call.id, title: call.title, contracts },
    ...{ scope, budget, bond, evaluationMethod, scoreSplit, paymentTerms, servicePeriod },
    links: Object.fromEntries(SHOWN.map((fact) => [fact, linkTo(fact)]).filter(([, link]) => link)) as Record<
      string,
      string
    >,
    dates: dates.sort((a, b) => (endOf(a.time) ?? 0) - (endOf(b.time) ?? 0)),
    checks: checksOf(call, record, contracts?.length ?? 0, t),
    hasRecord: record.held.length + record.contracts.length > 0 || record.size !== null || record.standing !== null,
    isSuspended: project?.state === 'suspended',
    amendedBy: call.amendedBy,
    recognised: call.evidence.some(({ recognised }) => recognised),
    hasDocument: facts.voids.length + facts.scoring.length > 0,
    scoring: facts.scoring.map((item, at) => ({ ...item, link: linkTo('scoring', at) })),
    voids: facts.voids.map((text, at) => ({ key: idFrom('void', text), text, link: linkTo('voids', at) })),
  };
}
