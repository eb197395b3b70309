import { topicOf } from '@/lib/backend/analysis/forecasts/outlook/topic';
import { subjectOf } from '@/lib/backend/analysis/forecasts/subject';
import { fromJson } from '@/lib/backend/platform/core/json';
import { textList } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { asksTrackRecord } from '@/lib/backend/reading/extract/terms/conditions';
import type { CompanyRecord } from '@/lib/backend/records/holdings/record';
import { ourIds } from '@/lib/backend/records/our-company/ids';
import type { PastContract } from '@/lib/contract/decision';
import { monthsBefore } from '@/lib/domain/days';
import { parseStatedTime } from '@/lib/domain/parse-time';
import type { Call } from './call';

const WINS_LOOKED_AT = 300;
const MOST_CONTRACTS = 10;
const USUAL_YEARS = 5;
const LEAST_LIKENESS = 0.15;

/** Our wins and listed contracts that are large and recent enough, and of a like subject or line, the likest first. */
export async function pastContracts(db: Db, call: Call, record: CompanyRecord): Promise<PastContract[]> {
  const [topic, us] = await Promise.all([topicOf(db, call.id), ourIds(db, 'own')]);
  const [least, since] = [call.facts.trackRecordAmount ?? 0, countedSince(call)];
  const wins =
    us.length === 0
      ? []
      : await db
          .selectFrom('ledger')
          .innerJoin('companies', 'companies.id', 'winnerId')
          .innerJoin('notices', 'notices.id', 'noticeId')
          .select(['title as name', 'buyer', 'ledger.amount', 'day', 'noticeId', 'ledger.productLines'])
          .where('mainId', 'in', textList(db, us))
          .where('basis', '!=', 'candidates')
          .where('ledger.sample', '=', call.sample ? 1 : 0)
          .where('ledger.projectId', '!=', call.projectId)
          .where('day', '>=', since)
          .$if(least > 0, (rows) => rows.where('ledger.amount', '>=', least))
          .orderBy('day', 'desc')
          .limit(WINS_LOOKED_AT)
          .execute();
  const listed = record.contracts
    .filter(({ amount, signedOn }) => (amount ?? 0) >= least && (signedOn ?? since) >= since)
    .map(({ name, buyer, amount, signedOn }) => ({
      name,
      buyer,
      amount,
      day: signedOn,
      noticeId: null,
      productLines: null,
    }));
  return [...wins, ...listed]
    .map(({ productLines, ...contract }) => {
      const sharesLine = productLines && fromJson(productLines).some((line) => topic.keyCodes.includes(Number(line)));
      const likeness = topic.likenessTo(subjectOf(contract.name, contract.buyer, null));
      return { contract, score: likeness + (sharesLine ? LEAST_LIKENESS : 0) };
    })
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_CONTRACTS)
    .map(({ contract }) => contract);
}

/** `2023年1月1日以来` or `近三年`. */
function countedSince({ facts, publishedAt }: Call): string {
  const text = facts.qualifications.find(asksTrackRecord) ?? '';
  const day = parseStatedTime(/20\d\d年\d{1,2}月\d{1,2}日/.exec(text)?.[0] ?? '');
  const [, figure = '?'] = /近(.)年/.exec(text) ?? [];
  const years = Number(figure) || '一两三四五六七八九十'.indexOf(figure.replace('二', '两')) + 1 || USUAL_YEARS;
  return day ?? monthsBefore(publishedAt.slice(0, 10), years * 12);
}
