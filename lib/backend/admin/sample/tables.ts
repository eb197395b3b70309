import type { SampleStatus } from '@/lib/contract/sample';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** At most one row, which lasts from the first request to load until the sample is gone. */
    sample: { batchId: string; state: Exclude<SampleStatus['state'], 'absent'>; total: number };
  }
}
