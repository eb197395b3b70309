import { Failure } from '@/lib/backend/platform/core/failure';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { presentFacts } from '@/lib/backend/records/notices/stored-facts';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { Evidence, FactName, Facts } from '@/lib/contract/facts';
import { previewAddress } from '@/lib/domain/attachments';
import { TYPE, typesUnder } from '@/lib/domain/notice-types';
import { proofAnchor } from '@/lib/domain/proofs';
import { amend, amendmentsOf, type Condition } from '@/lib/backend/records/holdings/amended';

const CALLS = [TYPE.prequalification, ...typesUnder(TYPE.tender), TYPE.singleSource];
const COLUMNS = [
  ...(['id', 'projectId', 'sortKey', 'title', 'publishedAt', 'sample', 'facts', 'evidence'] as const),
  ...(['amended', 'bidDeadline', 'documentDeadline'] as const),
];

/** A call for bids, with its budget, deadlines and conditions as they now stand. */
export interface Call {
  id: string;
  projectId: string;
  sortKey: number;
  title: string;
  publishedAt: string;
  sample: boolean;
  facts: Facts;
  evidence: Evidence[];
  /** One for each of the facts' `qualifications`. */
  conditions: Condition[];
  /** Its latest correction. */
  amendedBy: string | null;
  /** The address of the passage behind a fact, or behind an entry of a list. */
  linkTo(fact: FactName, entry?: number): string | null;
}

const selectAsked = compiledOnce((db, id: string) =>
  db.selectFrom('notices').select(['projectId', 'type']).where('id', '=', id),
);

const selectCall = compiledOnce((db, id: string) =>
  db.selectFrom('notices').innerJoin('readings', 'noticeId', 'id').select(COLUMNS).where('id', '=', id),
);

const selectLatestCall = compiledOnce((db, projectId: string) =>
  db
    .selectFrom('notices')
    .innerJoin('readings', 'noticeId', 'id')
    .select(COLUMNS)
    .where('projectId', '=', projectId)
    .where('type', 'in', CALLS)
    .where('originalId', 'is', null)
    .orderBy('sortKey', 'desc')
    .limit(1),
);

const selectFiles = compiledOnce((db, id: string) =>
  db
    .selectFrom('attachments')
    .innerJoin('files', 'files.id', 'attachments.id')
    .select(['files.id', 'name'])
    .where('noticeId', '=', id),
);

/** The notice itself if it is a call, else the latest call of its project. */
export async function callOf(db: Db, id: string): Promise<Call | null> {
  const [asked] = await selectAsked(db, id);
  if (!asked) throw new Failure('notFound', { key: 'notice.notFound' });
  const isCall = CALLS.some((type) => type === asked.type);
  const [row] = await (isCall ? selectCall(db, id) : selectLatestCall(db, asked.projectId));
  if (!row) return null;
  const files = await selectFiles(db, row.id);
  const evidence = fromJson(row.evidence);
  const amendments = await amendmentsOf(db, [row.id]);
  const { facts, conditions, changedBy } = amend(presentFacts(row), amendments);
  return {
    ...{ ...row, facts, conditions, evidence, sample: row.sample === 1 },
    amendedBy: amendments.at(-1)?.id ?? null,
    linkTo(fact, at = 0) {
      const { amendmentId = changedBy[fact], entry = at } = (fact === 'qualifications' && conditions[at]) || {};
      if (amendmentId) return `/bidsDetails/${amendmentId}#${proofAnchor(fact, entry)}`;
      const proof = evidence.filter((each) => each.fact === fact)[entry];
      const part = proof?.attachment ?? undefined;
      const file = files.find(({ name }) => part === name || part?.startsWith(`${name}/`));
      const page = file ? previewAddress(file.id, { part }) : `/bidsDetails/${row.id}`;
      return proof ? `${page}#${proofAnchor(fact, entry)}` : null;
    },
  };
}
