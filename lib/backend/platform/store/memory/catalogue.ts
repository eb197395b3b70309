import { CompiledQuery, type DatabaseConnection } from 'kysely';

/** A table, once for each table that it refers to. The flags say which changes there reach its own rows. */
interface Link {
  name: string;
  parent: string | null;
  onUpdate: number | null;
  onDelete: number | null;
}

const LINKS = {
  sqlite: `select lower(tables.name) as name, lower(link."table") as parent,
      link.on_update not in ('NO ACTION', 'RESTRICT') as "onUpdate", link.on_delete not in ('NO ACTION', 'RESTRICT') as "onDelete"
    from sqlite_master as tables left join pragma_foreign_key_list(tables.name) as link where tables.type = 'table'`,
  postgres: `select lower(tables.relname) as name, lower(parent.relname) as parent,
      (confupdtype not in ('a', 'r'))::int as "onUpdate", (confdeltype not in ('a', 'r'))::int as "onDelete"
    from pg_class as tables left join pg_constraint on conrelid = tables.oid and contype = 'f'
    left join pg_class as parent on parent.oid = confrelid
    where tables.relkind in ('r', 'p') and not tables.relispartition
      and tables.relnamespace = (select oid from pg_namespace where nspname = current_schema())`,
};

/** A store's tables, in lower case, and how a change spreads among them by foreign keys. */
export class Catalogue {
  readonly names: Set<string>;

  constructor(private readonly links: Link[]) {
    this.names = new Set(links.map(({ name }) => name));
  }

  static async read(connection: DatabaseConnection, onPostgres: boolean): Promise<Catalogue> {
    const { rows } = await connection.executeQuery<Link>(CompiledQuery.raw(LINKS[onPostgres ? 'postgres' : 'sqlite']));
    return new Catalogue(rows);
  }

  /** Every table whose rows may change when these are written to. The value says whether rows are deleted there. */
  reachedFrom(written: Map<string, boolean>): string[] {
    const reached = new Map<string, boolean>();
    const reach = (table: string, deletes: boolean): void => {
      if (reached.get(table) === true || reached.get(table) === deletes) return;
      reached.set(table, deletes);
      for (const { name, parent, onUpdate, onDelete } of this.links) {
        if (parent !== table) continue;
        if (deletes && onDelete) reach(name, true);
        else if (onUpdate) reach(name, false);
      }
    };
    for (const [table, deletes] of written) if (this.names.has(table)) reach(table, deletes);
    return [...reached.keys()];
  }
}
