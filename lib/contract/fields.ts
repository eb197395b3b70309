import { z } from 'zod';
import { oneLine } from '@/lib/domain/one-line';
import { startOf } from '@/lib/domain/time';
import type { MessageKey } from '@/messages';

// Queries and plain forms send every value as text, and an unfilled field as ''. These accept that as well as JSON.

/** Gives a check its own wording: `z.string().min(1, says('signIn.phoneRequired'))`. */
export function says(key: MessageKey): { error: string } {
  return { error: key };
}

/** A field that may be left out, null or empty. */
export function optional<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodType<z.output<Schema> | undefined, z.input<Schema> | null>> {
  const orBlank = z.preprocess<unknown, z.ZodOptional<Schema>, z.input<Schema> | null>(
    (value) => (value === '' || value === null ? undefined : value),
    schema.optional(),
  );
  return orBlank.optional();
}

/** A number, also when typed with separators or full-width digits. */
export function numeric<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>, number | string> {
  return z.preprocess((value: number | string) => {
    if (typeof value !== 'string') return value;
    const digits = value.normalize('NFKC').replace(/[\s,]/g, '');
    return /^-?\d*\.?\d+$/.test(digits) ? Number(digits) : value;
  }, schema);
}

/** A list, also when sent as one value or as comma-separated text. */
export function listOf<Item extends z.ZodType>(
  item: Item,
  max: number,
): z.ZodType<z.output<Item>[], z.input<Item> | z.input<Item>[]> {
  return z.preprocess(
    (value: z.input<Item> | z.input<Item>[]) =>
      typeof value === 'string' ? value.split(',').filter(Boolean) : [value].flat(),
    z.array(item).max(max),
  );
}

export const flag = z.union([z.boolean(), z.stringbool()]);

export function text(max: number): z.ZodString {
  return z.string().trim().min(1).max(max);
}

export function line(max: number): z.ZodString {
  return z.string().overwrite(oneLine).min(1).max(max);
}

export const id = text(64);

export const day = z.string().refine((value) => value.length === 10 && startOf(value) !== null, says('input.day'));

export const instant = z.int().describe('Milliseconds since the epoch');

export const noInput = z.object({});

export const noOutput = z.null();

/** What programs know a record by. */
export const code = text(64).regex(/^[\w.:-]+$/, says('input.code'));

export const sortNumber = numeric(z.int().min(0).max(999_999)).describe('Lower comes first');

export const offFlag = numeric(z.literal([0, 1])).describe('0 on, 1 off');
