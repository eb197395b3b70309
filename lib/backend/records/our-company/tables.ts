import type { OurCompany } from '@/lib/contract/our-company';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** A row outlives its company's record, whose id follows from the name and so comes back with the next notice. */
    ourCompanies: { companyId: string; name: string; kind: OurCompany['kind'] };
  }
}
