import type { NoticeRecord } from '@/lib/backend/reading/extract/types';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { loadVersions, type Version } from '../versions/load';
import { mergeVersions } from '../versions/merge';
import { areLots, areOtherAwards, haveOneBody, haveOneHead, saysAllOf, sharePage, valuesShared } from './alike';
import type { Names } from './names';

export interface Arrival {
  record: NoticeRecord;
  hash: string;
  names: Names;
  partial: boolean;
  /** The caller knows which notice it is. */
  noticeId?: string;
  /** A whole page or document, whose title had to be found in its text. */
  isDocument?: boolean;
}

/** A notice as the rows that arrive find it, and change it. */
export interface Known {
  id: string;
  /** The current one first. */
  versions: Version[];
  /** An earlier row of the same batch brought it. */
  isBrought: boolean;
}

/** Further rows with one mark are known by their content alone, or each would be compared with all before it. */
const MOST_LOTS = 50;
const MOST_EARLIER_DOCUMENTS = 200;

/** The stored notices that some rows may be. It learns of those that the rows add, so that later rows find them. */
export class Register {
  private readonly notices = new Map<string, Known>();
  private readonly marked = new Map<string, Set<string>>();
  private documents: string[] = [];

  static async open(db: Db, batchId: string, arrivals: Arrival[]): Promise<Register> {
    const register = new Register();
    const idsOf = ({ noticeId, names }: Arrival): string[] =>
      noticeId ? [noticeId] : names.isSure ? [names.id] : [names.id, names.lastingId, names.spareId];
    await register.load(db, batchId, arrivals.flatMap(idsOf));
    const open = arrivals.filter((arrival) => !register.surely(arrival));
    for (const marks of inSlices(open.flatMap(({ names }) => [names.mark ?? [], names.earlyMark].flat()))) {
      const found = await db
        .selectFrom('noticeAliases')
        .innerJoin('notices', 'notices.sortKey', 'noticeAliases.sortKey')
        .select(['mark', 'id'])
        .where('mark', 'in', marks)
        .orderBy('id')
        .execute();
      for (const { mark, id } of found) register.mark(mark, id);
    }
    if (open.some(({ isDocument }) => isDocument)) register.documents = await broughtUnderSameName(db, batchId);
    await register.load(db, batchId, [
      ...[...register.marked.values()].flatMap((ids) => [...ids]),
      ...register.documents,
    ]);
    return register;
  }

  /** The notice of each row, which has no versions if it is new. `take` must store the row before the next is sought. */
  assign<Row extends Arrival>(arrivals: Row[], take: (arrival: Row, notice: Known, mark: string | null) => void): void {
    // A lot that came unchanged is not the one that another row mends.
    const spokenFor = new Set(arrivals.flatMap((arrival) => this.exactly(arrival) ?? []));
    for (const arrival of arrivals) {
      const notice = this.exactly(arrival) ?? this.likeliest(arrival, spokenFor) ?? this.add(arrival);
      const { mark } = arrival.names;
      const isMarked = mark !== null && mark !== notice.id && (this.marked.get(mark)?.size ?? 0) < MOST_LOTS;
      take(arrival, notice, isMarked ? mark : null);
      notice.isBrought = true;
      if (isMarked) this.mark(mark, notice.id);
    }
  }

  private surely({ noticeId, names, hash }: Arrival): Known | undefined {
    const notice = this.notices.get(noticeId ?? names.id);
    return noticeId || names.isSure || notice?.versions[0]?.hash === hash ? notice : undefined;
  }

  private exactly(arrival: Arrival): Known | undefined {
    const { names, hash } = arrival;
    const sure = this.surely(arrival);
    if (sure) return sure;
    const marked = this.under(names.mark);
    if (names.isSure) return marked[0];
    return this.notices.get(names.spareId) ?? marked.find(({ versions }) => versions.some((it) => it.hash === hash));
  }

  private likeliest({ record, names, partial, isDocument }: Arrival, spokenFor: Set<Known>): Known | undefined {
    const isTaken = (notice: Known): boolean => notice.isBrought || spokenFor.has(notice);
    const mayMend = (notice: Known, stored: NoticeRecord): boolean =>
      isTaken(notice) ? names.hasOwnPage && !areLots(record, stored) : !areOtherAwards(record, stored);
    const atAddress = names.isSure || !(record.key ?? record.url) ? [] : this.some([names.id, names.lastingId]);
    const searches: [Known[], (notice: Known, stored: NoticeRecord) => boolean][] = [
      [this.under(names.mark), mayMend],
      [atAddress, (notice, stored) => haveOneHead(record, stored) && mayMend(notice, stored)],
      [
        this.under(names.earlyMark),
        // A list's row says too little to be taken for a row of another source.
        (notice, stored) => !isTaken(notice) && (!partial || stored.key !== null) && saysAllOf(record, stored),
      ],
      [names.hasOwnPage ? atAddress : [], (notice, stored) => !isTaken(notice) && sharePage(record, stored)],
      [
        isDocument ? this.some(this.documents) : [],
        (notice, stored) => !isTaken(notice) && stored.url === record.url && haveOneBody(record, stored),
      ],
    ];
    for (const [notices, fits] of searches) {
      const scored = notices.flatMap((notice) => {
        const stored = notice.versions.length === 1 ? notice.versions[0]?.record : mergeVersions(notice.versions);
        return stored && fits(notice, stored) ? { notice, score: valuesShared(record, stored) } : [];
      });
      const [best] = scored.sort((a, b) => b.score - a.score);
      if (best) return best.notice;
    }
    return undefined;
  }

  private add({ noticeId, names }: Arrival): Known {
    const id = noticeId ?? (this.notices.has(names.lastingId) ? names.spareId : names.lastingId);
    const notice = { id, versions: [], isBrought: false };
    this.notices.set(id, notice);
    return notice;
  }

  private mark(mark: string, id: string): void {
    this.marked.set(mark, (this.marked.get(mark) ?? new Set<string>()).add(id));
  }

  private under(mark: string | null): Known[] {
    return this.some([...((mark && this.marked.get(mark)) || [])]);
  }

  private some(ids: string[]): Known[] {
    return ids.flatMap((id) => this.notices.get(id) ?? []);
  }

  private async load(db: Db, batchId: string, ids: string[]): Promise<void> {
    for (const some of inSlices([...new Set(ids)].filter((id) => !this.notices.has(id)))) {
      for (const [id, versions] of await loadVersions(db, some)) {
        const isBrought = versions.some(({ batchIds }) => batchIds.includes(batchId));
        this.notices.set(id, { id, versions, isBrought });
      }
    }
  }
}

/** A document that is imported again may have had its title edited, or found another way. */
async function broughtUnderSameName(db: Db, batchId: string): Promise<string[]> {
  const links = await db
    .selectFrom('batches')
    .innerJoin('batchNotices', 'batchId', 'batches.id')
    .innerJoin('notices', 'notices.sortKey', 'batchNotices.sortKey')
    .select('notices.id')
    .where('kind', '=', 'import')
    .where('name', '=', db.selectFrom('batches').select('name').where('id', '=', batchId))
    .orderBy('createdAt', 'desc')
    .limit(MOST_EARLIER_DOCUMENTS)
    .execute();
  return links.map(({ id }) => id);
}
