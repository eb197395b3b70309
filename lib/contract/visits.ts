import { z } from 'zod';
import type { Calls } from './call';
import { day, id, noOutput, optional, text } from './fields';

const visit = z.object({
  id: z.string(),
  day: z.string(),
  note: z.string(),
  ownerId: z.string(),
  owner: z.string(),
});

export const visitCalls = {
  'GET /workbenches/customer/visits': {
    summary: "The latest 50 notes of visits to a company, by those in the caller's data scope",
    access: 'customer:query',
    input: z.object({ companyId: id }),
    output: z.array(visit),
  },
  'POST /workbenches/customer/addVisit': {
    summary: 'Note a visit to a company',
    access: 'customer:edit',
    logged: true,
    input: z.object({ companyId: id, day: optional(day).describe('Today unless given'), note: text(2000) }),
    output: z.object({ id: z.string() }),
  },
  'POST /workbenches/customer/deleteVisit': {
    summary: "Delete a note of a visit that is in the caller's data scope",
    access: 'customer:edit',
    logged: true,
    input: z.object({ id }),
    output: noOutput,
  },
} as const satisfies Calls;
