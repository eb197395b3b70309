import { z } from 'zod';
import type { Calls } from './call';
import { flag, id, listOf, noInput, noOutput, numeric, optional, text } from './fields';
import { pageOf, pageQuery } from './paging';
import { sweepProgress } from './sweeps';
import { wordRule, wordRuleInput } from './word-rules';

const keyCode = numeric(z.int().min(1).max(1_000_000));
export const keyCodes = listOf(keyCode, 100);

/** How every call chooses its market. */
export const marketFilter = {
  keyCode: optional(numeric(z.int().min(-1).max(1_000_000))).describe('A product line. -1 is 全网标讯: everything'),
  keyCodes: optional(keyCodes).describe('Any of these product lines, unless `keyCode` names one'),
  ict: optional(flag).describe('Only ICT: what is in any product line'),
};

const lineInput = z.object({ name: text(20), ...wordRuleInput });

export const productLineOption = z.object({ name: z.string(), keyCode: z.int() });

const productLine = wordRule.extend({ keyCode: z.int(), notices: z.int().describe('How many notices it matches') });

export type ProductLineOption = z.output<typeof productLineOption>;
export type ProductLine = z.output<typeof productLine>;
export type ProductLineInput = z.output<typeof lineInput>;

export const productLineCalls = {
  'GET /workbenches/straw/subject/subject/product': {
    summary: 'The product lines that search can filter by',
    access: 'notice:query',
    input: noInput,
    output: z.array(productLineOption),
  },
  'GET /workbenches/productLine/page': {
    summary: 'Product lines with their words',
    access: 'productLine:query',
    input: pageQuery,
    output: pageOf(productLine),
  },
  'GET /workbenches/productLine/detail/{keyCode}': {
    summary: 'One product line',
    access: 'productLine:query',
    input: z.object({ keyCode }),
    output: productLine,
  },
  'GET /workbenches/productLine/status': {
    summary: 'How far stored notices have been matched again since the last edit',
    access: 'productLine:query',
    input: noInput,
    output: sweepProgress,
  },
  'POST /workbenches/productLine/add': {
    summary: 'Add a product line. Stored notices are matched in the background',
    access: 'productLine:edit',
    logged: true,
    input: lineInput,
    output: z.object({ keyCode: z.int() }),
  },
  'POST /workbenches/productLine/edit': {
    summary: 'Change a product line. Stored notices are matched again in the background',
    access: 'productLine:edit',
    logged: true,
    input: lineInput.extend({ keyCode }),
    output: noOutput,
  },
  'POST /workbenches/correction/productLines': {
    summary: "Say which product lines a notice and its project buy from. That wins over the model and the lines' words",
    access: 'notice:edit',
    logged: true,
    input: z.object({
      noticeId: id,
      keyCode: marketFilter.keyCode.describe(
        'The main line. -1 says that it is not ICT. Without it, the correction is undone',
      ),
      otherKeyCodes: optional(keyCodes),
    }),
    output: noOutput,
  },
  'POST /workbenches/productLine/delete': {
    summary: 'Delete a product line. Its code is never given to another',
    access: 'productLine:edit',
    logged: true,
    input: z.object({ keyCode }),
    output: noOutput,
  },
} as const satisfies Calls;
