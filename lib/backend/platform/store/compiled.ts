import type { Compilable, CompiledQuery } from 'kysely';
import { Recent } from '@/lib/backend/platform/core/recent';
import { isPostgres } from './dialect';
import type { Db } from './schema';

type Value = string | number;
type Argument = Value | readonly Value[];

interface Template<Row> {
  query: CompiledQuery<Row>;
  /** For each parameter, where it stands in the arguments. Undefined for a constant. */
  places: (Place | undefined)[];
}

const recurring = new Recent<true>(2 ** 20);

/** Whether a statement was compiled once, and so is likely to come again. */
export const isRecurring = (statement: string): boolean => recurring.get(statement) ?? false;

/** It is passed in place of a value while the statement is built. */
class Place {
  constructor(
    readonly argument: number,
    readonly item?: number,
  ) {}

  toString(): never {
    throw new Error('A statement that is compiled once may only pass its arguments on');
  }
}

/**
 * A statement that is built and compiled at its first use only, which is most of what a short read costs. `build` may
 * pass its arguments on as values, or as the list after `in`, and do nothing else with them. An empty list gives no rows.
 */
export function compiledOnce<Args extends Argument[], Row>(
  build: (db: Db, ...args: Args) => Compilable<Row>,
): (db: Db, ...args: Args) => Promise<Row[]> {
  const templates = new Map<string, Template<Row>>();
  return async (db, ...args) => {
    // Lists are filled up to a power of two with their last value, which keeps the shapes few.
    const lengths = args.map((arg) => (typeof arg === 'object' ? 2 ** Math.ceil(Math.log2(arg.length)) : undefined));
    if (lengths.includes(0)) return [];
    const shape = `${isPostgres(db)} ${lengths}`;
    let template = templates.get(shape);
    if (!template) {
      const query = build(db, ...(lengths.map(placesFor) as unknown as Args)).compile();
      const places = query.parameters.map((value) => (value instanceof Place ? value : undefined));
      template = { query, places };
      recurring.set(query.sql, true, query.sql.length);
      templates.set(shape, template);
    }
    const { query, places } = template;
    const parameters = places.map((place, at) => (place ? valueAt(place, args) : query.parameters[at]));
    const filled: CompiledQuery<Row> = { query: query.query, queryId: query.queryId, sql: query.sql, parameters };
    return (await db.executeQuery(filled)).rows;
  };
}

function placesFor(length: number | undefined, argument: number): Place | Place[] {
  return length === undefined ? new Place(argument) : Array.from({ length }, (_, item) => new Place(argument, item));
}

function valueAt({ argument, item = 0 }: Place, args: Argument[]): Value | undefined {
  const given = args[argument];
  return typeof given === 'object' ? given[Math.min(item, given.length - 1)] : given;
}
