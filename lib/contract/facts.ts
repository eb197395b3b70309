import { z } from 'zod';
import { EVALUATION_METHODS, type FactOfKind, type FACTS, mapFacts } from '@/lib/domain/facts';
import { NOTICE_TYPES } from '@/lib/domain/notice-types';

const fen = z.int().describe('Whole fen');
const statedTime = z.string().describe('YYYY-MM-DD or YYYY-MM-DD HH:mm, China time');

export const noticeType = z.literal(NOTICE_TYPES);

const lot = z.object({
  name: z.string().nullable(),
  budget: fen.nullable(),
  winner: z.string().nullable(),
  amount: fen.nullable(),
  rate: z.string().nullable().describe('A discount or rate as written, where there is no amount'),
});

const bidder = z.object({
  name: z.string(),
  lot: z.string().nullable(),
  rank: z.int().nullable().describe('Null for a bidder that is listed but not ranked'),
  amount: fen.nullable(),
  members: z.array(z.string()).describe('The other members, when the bidder leads a consortium'),
});

const contact = z.object({
  role: z.enum(['buyer', 'agency', 'project']),
  name: z.string().nullable(),
  phone: z.string().nullable(),
});

const intentionItem = z.object({
  name: z.string(),
  budget: fen.nullable(),
  need: z.string().nullable(),
  expectedMonth: z.string().nullable().describe('YYYY-MM'),
});

const product = z.object({ name: z.string().nullable(), brand: z.string().nullable(), model: z.string().nullable() });

const scoredItem = z.object({
  name: z.string(),
  points: z.number(),
  part: z.enum(['price', 'technical', 'commercial']).nullable(),
  table: z.int().describe('Counts the scoring tables from 1: a document may have one a lot'),
});

const scoreSplit = z.object({ price: z.number(), technical: z.number().nullable(), commercial: z.number().nullable() });

const BY_KIND = {
  method: z.enum(EVALUATION_METHODS).nullable().describe('By score, by lowest price, or in another way'),
  text: z.string().nullable(),
  money: fen.nullable(),
  time: statedTime.nullable(),
  yesNo: z.boolean().nullable(),
  names: z.array(z.string()),
  texts: z.array(z.string()),
  type: noticeType.nullable(),
  region: z.string().nullable().describe('Division code: 2 digits for a province, 4 for a city, 6 for a county'),
  industry: z.string().nullable().describe("The code of the buyer's industry"),
};

const OWN_SHAPES = {
  lots: z.array(lot),
  bidders: z.array(bidder),
  contacts: z.array(contact),
  products: z.array(product),
  items: z.array(intentionItem),
  scoring: z.array(scoredItem),
  scoreSplit: scoreSplit.nullable(),
} satisfies Record<FactOfKind<'rows' | 'record'>, z.ZodType>;

type Shapes = typeof OWN_SHAPES & {
  [Name in FactOfKind<keyof typeof BY_KIND>]: (typeof BY_KIND)[(typeof FACTS)[Name]['kind']];
};

/** What a notice says. A fact that it does not state, or that we are unsure of, is null or an empty list. */
export const facts = z.object(
  mapFacts<Shapes>(({ kind, about }, name) => {
    const shape = kind === 'rows' || kind === 'record' ? OWN_SHAPES[name as keyof typeof OWN_SHAPES] : BY_KIND[kind];
    return about ? shape.describe(about) : shape;
  }),
);

export const factName = facts.keyof();

/** Where a fact came from. `given` is a field that the import or the portal's list supplied beside the body. */
export const evidence = z.object({
  fact: factName,
  where: z.enum(['title', 'body', 'given', 'attachment']),
  passage: z.string(),
  span: z.tuple([z.int(), z.int()]).nullable().describe("Offsets in the title, or in the body's plain text"),
  attachment: z.string().nullable().describe("The attachment's name"),
  recognised: z.boolean().optional().describe('The passage was recognised in a scan or a photo, and may be misread'),
});

/** Another value that the notice states for a fact, which lost to the one that we keep. */
export const conflict = evidence.extend({ value: z.union([z.string(), z.number()]) });

export type Facts = z.infer<typeof facts>;
export type FactName = keyof Facts;
export type Lot = z.infer<typeof lot>;
export type Bidder = z.infer<typeof bidder>;
export type Contact = z.infer<typeof contact>;
export type IntentionItem = z.infer<typeof intentionItem>;
export type Product = z.infer<typeof product>;
export type ScoredItem = z.infer<typeof scoredItem>;
export type ScoreSplit = z.infer<typeof scoreSplit>;
export type Evidence = z.infer<typeof evidence>;
export type Conflict = z.infer<typeof conflict>;
