import type { Generated } from 'kysely';
import type { Flag } from '@/lib/backend/platform/store/schema';
import type { Level, Outcome } from '@/lib/domain/customers';
import type { Industry } from '@/lib/domain/industries';
import type { Reason } from '@/lib/domain/pursuits';
import type { Instant } from '@/lib/domain/time';

interface Listed {
  id: string;
  name: string;
  region: string | null;
  industry: Industry | null;
  note: string | null;
}

/** A `companyId` here follows from a name, so it holds before the first notice names the company, and after the last. */
declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    customers: Listed & {
      level: Level | null;
      managerId: string;
      subUnits: Flag;
      /** Near matches have been looked for since it last changed. */
      compared: Flag;
      version: number;
      updatedAt: Instant;
    };
    /** Its own name, at position 0, and its aliases. */
    customerNames: {
      companyId: string;
      customerId: string;
      position: number;
      name: string;
      stem: string | null;
      /** A user chose this very company, so the id stays whatever the name and region would give. */
      picked: Flag;
    };
    /** Misspelt names that staff have mended, so that the sheet that brought one does not bring it back. */
    mendedCustomerNames: { companyId: string; customerId: string };
    mendedEnterpriseNames: { companyId: string; enterpriseId: string };
    customerMatches: { id: string; customerId: string; companyId: string; answered: Flag };
    /** A project's id and a lot's position can change, so an answer holds on to a notice, the lot's name and its winner. */
    awardAnswers: {
      id: Generated<number>;
      noticeId: string;
      lot: string | null;
      winnerId: string | null;
      outcome: Exclude<Outcome, 'unknown'>;
      reason: Reason | null;
      note: string | null;
      userId: string | null;
      createdAt: Instant;
    };
    /** Notes of visits, to customers or to any other buyer. */
    visits: { id: string; companyId: string; ownerId: string; day: string; note: string; createdAt: Instant };
    enterprises: Listed & { companyId: string };
    enterpriseTags: { enterpriseId: string; tag: string };
  }
}
