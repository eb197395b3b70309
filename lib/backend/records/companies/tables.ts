import type { Json } from '@/lib/backend/platform/core/json';
import type { CompanyRole } from '@/lib/contract/companies';
import type { Instant } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** Derived from the notices' names and staff's decisions. A row lasts while a notice or another company needs it. */
    companies: {
      id: string;
      name: string;
      /** The name's pinyin initials, in lower case. */
      initials: string;
      /** The region that tells it from its namesakes. Null for a name that is unique by itself. */
      place: string | null;
      mergedIntoId: string | null;
      /** Where its merges end: its own id, unless staff merged it. Count and link by this. */
      mainId: string;
      parentId: string | null;
      operatorId: string | null;
    };
    /** Each way in which notices write a company's name. */
    companySpellings: { companyId: string; name: string };
    noticeCompanies: { noticeId: string; sortKey: number; role: CompanyRole; name: string; companyId: string };
    /** What staff decided. It outlives both companies, and holds enough to make the other one again. */
    companyDecisions: {
      companyId: string;
      kind: 'merge' | 'parent';
      /** Null says that the company has no parent, or is merged into none, whatever its name suggests. */
      other: Json<{ id: string; name: string; place: string | null }> | null;
      userId: string | null;
      createdAt: Instant;
    };
    operatorGroups: { id: string; name: string; words: Json<string[]>; excludes: Json<string[]>; position: number };
  }
}
