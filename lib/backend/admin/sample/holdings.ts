import type { Db } from '@/lib/backend/platform/store/schema';
import { beforeStage } from '@/lib/backend/reading/titles/stage-words';
import type { HoldingRow } from '@/lib/backend/records/holdings/record';
import { shortfallSweep } from '@/lib/backend/records/holdings/shortfalls';
import { restartSweep } from '@/lib/backend/records/sweeps/control';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';
import { MARK } from './mark';

const CONTRACTS = 40;

/** An invented company record, which meets some of the sample's conditions and fails others. */
export async function addSampleHoldings(tx: Db, now: Instant): Promise<void> {
  const expiresOn = formatDay(now + 700 * DAY);
  const awards = await tx
    .selectFrom('ledger')
    .innerJoin('notices', 'notices.id', 'noticeId')
    .select(['title', 'buyer', 'ledger.amount', 'day'])
    .where('ledger.sample', '=', 1)
    .where('ledger.amount', 'is not', null)
    .orderBy('ledger.amount', 'desc')
    .limit(CONTRACTS)
    .execute();
  const entries: (Pick<HoldingRow, 'kind' | 'name'> & Partial<HoldingRow>)[] = [
    { kind: 'size', name: 'large' },
    { kind: 'standing', name: 'branch' },
    { kind: 'licence', name: '增值电信业务经营许可证', expiresOn },
    { kind: 'licence', name: '电子与智能化工程专业承包', grade: '二级', expiresOn },
    { kind: 'licence', name: 'ISO27001', expiresOn },
    { kind: 'staff', name: '信息系统项目管理师', count: 3 },
    { kind: 'lack', name: '涉密' },
    ...awards.map(({ title, buyer, amount, day }) => ({
      kind: 'contract' as const,
      name: `云杉县${beforeStage(title, { dropRound: true }).replace(buyer ?? '', '')}`,
      buyer: '云杉县机关事务服务中心',
      amount,
      signedOn: day,
    })),
  ];
  await tx
    .insertInto('holdings')
    .values(entries.map((entry, at) => ({ ...entry, id: MARK + at, sample: 1 })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await restartSweep(tx, shortfallSweep, now);
}

export async function removeSampleHoldings(tx: Db): Promise<void> {
  await tx.deleteFrom('holdings').where('sample', '=', 1).execute();
}
