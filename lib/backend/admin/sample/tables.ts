import type { SampleStatus } from '@/lib/contract/sample';

export interface SampleTables {
  /** At most one row, which lasts from the first request to load until the sample is gone. */
  sample: { batchId: string; state: Exclude<SampleStatus['state'], 'absent'>; total: number };
}
