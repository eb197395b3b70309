import { writeCsv, writeXlsx } from '@/lib/backend/formats/sheet-writer';
import type { Maker } from '@/lib/backend/output/orders/maker';
import { inSlowLane } from '@/lib/backend/platform/store/slow-lane';
import { previewSheet, rankingSheet } from '@/lib/backend/sales/ecosystem/sheet';
import { ecosystemCalls, type Question } from '@/lib/contract/ecosystem';

export const ecosystemExport: Maker<Question> = {
  query: ecosystemCalls['GET /workbenches/winbidder/sheet'].input,
  formats: ['xlsx', 'csv'],
  subject: ({ keyword }) => keyword,
  count: async ({ query }, context) => (await previewSheet(inSlowLane(context), query)).exportedRows,
  async *write({ query, format }, context) {
    const sheet = await rankingSheet(inSlowLane(context), query);
    yield* format === 'csv' ? writeCsv(sheet) : writeXlsx(sheet);
    await context.advance(sheet.rows.length);
  },
};
