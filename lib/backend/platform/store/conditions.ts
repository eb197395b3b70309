import { sql, type RawBuilder, type SqlBool } from 'kysely';

export type Condition = RawBuilder<SqlBool>;

export const anyOf = (conditions: Condition[]): Condition => sql`(${sql.join(conditions, sql` or `)})`;

export const allOf = (conditions: Condition[]): Condition => sql`(${sql.join(conditions, sql` and `)})`;

/** Drops the conditions that were not asked for. */
export function given(conditions: (Condition | false | undefined | '')[]): Condition[] {
  return conditions.filter((condition) => typeof condition === 'object');
}

/** A region's code begins with the codes of those that hold it. */
export function inRegions(column: string, codes: string[]): Condition {
  return anyOf(codes.map((code) => sql`${sql.ref(column)} like ${`${code}%`}`));
}
