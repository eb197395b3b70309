import { sql } from 'kysely';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Permission } from '@/lib/contract/permissions';
import type { Instant } from '@/lib/domain/time';
import type { MessageKey } from '@/messages';

/** A kind of thing that a leaver hands to a colleague, and that keeps their account from being deleted. */
export interface Holding {
  label: MessageKey;
  /** Without it, the colleague could not work on what they are given. */
  needs: Permission;
  count(db: Db, userId: string): Promise<number>;
  move(tx: Db, fromId: string, toId: string, now: Instant): Promise<void>;
}

/** For a table where changing the owner is all it takes. One with a unique key on its owner needs a `move` of its own. */
export function ownedRows<Table extends keyof Schema>(
  label: MessageKey,
  needs: Permission,
  table: Table,
  ownerColumn: keyof Schema[Table] & string,
): Holding {
  const [rows, owner] = [sql.table(table), sql.ref(ownerColumn)];
  return {
    label,
    needs,
    async count(db, userId) {
      const counted = await sql<{
        total: number;
      }>`select count(*) as total from ${rows} where ${owner} = ${userId}`.execute(db);
      return counted.rows[0]?.total ?? 0;
    },
    async move(tx, fromId, toId) {
      await sql`update ${rows} set ${owner} = ${toId} where ${owner} = ${fromId}`.execute(tx);
    },
  };
}

declare module '@/lib/backend/platform/services' {
  interface Registry {
    holdings: Holding[];
  }
}
