import { linesOfNotice } from '@/lib/backend/records/product-lines/queries';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db, Flag } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { ProjectState } from '@/lib/domain/project-stages';
import { findRow, notFound } from '../detail';
import { likeness, pairsIn } from '@/lib/backend/reading/names/pairs';
import { subjectOf } from '../subject';

const DECIDED: (ProjectState | null)[] = ['candidates', 'awarded', 'contracted'];

/** From this likeness on, two subjects are the same sort of purchase. */
export const ALIKE = 0.4;

/** What a notice or a forecast is about. */
export interface Topic {
  subject: string;
  likenessTo(subject: string): number;
  buyerId: string | null;
  region: string | null;
  keyCodes: number[];
  sample: Flag;
  /** A notice's own project, and its place in time. A forecast has neither: all that is stored lies before it. */
  projectId?: string;
  sortKey?: number;
  isDecided: boolean;
}

const selectNotice = compiledOnce((db, id: string) =>
  db
    .selectFrom('notices')
    .leftJoin('projects', 'projects.id', 'projectId')
    .leftJoin('noticeCompanies', (join) => join.onRef('noticeId', '=', 'notices.id').on('role', '=', 'buyer'))
    .select([
      'title',
      'notices.buyer',
      'companyId as buyerId',
      'region',
      'sample',
      'projectId',
      'notices.sortKey',
      'state',
    ])
    .where('notices.id', '=', id),
);

export async function topicOf(db: Db, id: string): Promise<Topic> {
  const forecast = await findRow(db, id);
  if (forecast) {
    const { name, buyer, buyerId, region, sample, productLines } = forecast;
    const keyCodes = fromJson(productLines).map(Number);
    return { ...about(name, buyer, region), buyerId, region, sample, keyCodes, isDecided: false };
  }
  const [notice] = await selectNotice(db, id);
  if (!notice) throw notFound();
  const { title, buyer, state, ...rest } = notice;
  const keyCodes = (await linesOfNotice(db, notice.sortKey)).map(({ keyCode }) => keyCode);
  return { ...rest, ...about(title, buyer, notice.region), keyCodes, isDecided: DECIDED.includes(state) };
}

function about(name: string, buyer: string | null, region: string | null): Pick<Topic, 'subject' | 'likenessTo'> {
  const named = subjectOf(name, buyer, region);
  // The heading over a list of intentions, like that of any order from an e-mall, names no purchase.
  const subject = /意向$|^(?:网上超市|电子卖场)/.test(named) ? '' : named;
  const pairs = pairsIn(subject);
  const known = new Map<string, number>();
  function likenessTo(other: string): number {
    const score = known.get(other) ?? likeness(pairs, pairsIn(other));
    known.set(other, score);
    return score;
  }
  return { subject, likenessTo };
}
