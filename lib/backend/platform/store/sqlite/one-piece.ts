import type Database from 'libsql';
import { withBuffers } from './session';
import { toSqlite, type Result } from './statements';

// The driver makes each cell and its name by itself, which takes more than twice as long as parsing them all as JSON.

/** JSON holds these exactly, but not bytes or fractions. An expression has no declared type, and may be either. */
const EXACT_IN_JSON = /^(?:text|integer|bigint)$/i;
/** With fewer, the cells are mostly long texts, which gain nothing. */
const FEWEST_COLUMNS = 3;

export type Select = (parameters: readonly unknown[]) => Result['rows'];

/** Prepares a select, whose rows then leave SQLite in one piece where that loses nothing. */
export function prepareSelect(database: Database.Database, sql: string): Select {
  const plain = database.prepare(sql);
  const columns = plain.columns();
  if (columns.length < FEWEST_COLUMNS || !columns.every(({ type }) => EXACT_IN_JSON.test(type ?? ''))) {
    return (parameters) => (plain.all(parameters.map(toSqlite)) as Result['rows']).map(withBuffers);
  }
  const names = columns.map(({ name }) => name);
  const cells = names.map((_, at) => `c${at}`).join();
  // SQLite keeps a subquery's order for an aggregate that depends on it.
  const whole = database.prepare(
    `with picked(${cells}) as (${sql}) select json_group_array(json_array(${cells})) as json from picked`,
  );
  return (parameters) => {
    const { json } = whole.get(parameters.map(toSqlite)) as { json: string };
    return (JSON.parse(json) as unknown[][]).map((values) => {
      const row: Record<string, unknown> = {};
      names.forEach((name, at) => (row[name] = values[at]));
      return row;
    });
  };
}
