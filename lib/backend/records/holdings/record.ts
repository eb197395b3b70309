import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Held } from '@/lib/backend/reading/credentials/judge';
import { credentialOf } from '@/lib/backend/reading/credentials/name';
import { remembered } from '@/lib/backend/platform/store/memory';
import { FIRM_SIZES, STANDINGS, type FirmSize, type Standing } from '@/lib/domain/holdings';

export type HoldingRow = Schema['holdings'];

export interface CompanyRecord {
  size: FirmSize | null;
  standing: Standing | null;
  held: Held[];
  contracts: HoldingRow[];
}

export const selectHoldings = remembered((db): Promise<HoldingRow[]> =>
  db.selectFrom('holdings').selectAll().orderBy('sample').orderBy('name').orderBy('id').execute(),
);

/** The sample's invented entries count only for the sample's notices. */
export function recordFor(all: HoldingRow[], sample: boolean): CompanyRecord {
  const rows = all.filter((row) => sample || row.sample === 0);
  const code = (kind: HoldingRow['kind']): string | undefined => rows.find((row) => row.kind === kind)?.name;
  const held = rows
    .filter(({ kind }) => kind === 'licence' || kind === 'staff' || kind === 'lack')
    .map(({ kind, name, grade, count, expiresOn }): Held => {
      const whole = [name, grade].filter(Boolean).join(' ');
      return { ...credentialOf(whole), name: whole, isLacked: kind === 'lack', count, expiresOn };
    });
  return {
    size: FIRM_SIZES.find((size) => size === code('size')) ?? null,
    standing: STANDINGS.find((standing) => standing === code('standing')) ?? null,
    held,
    contracts: rows.filter(({ kind }) => kind === 'contract'),
  };
}

export async function lackedWords(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom('holdings')
    .select('name')
    .where('kind', '=', 'lack')
    .where('sample', '=', 0)
    .orderBy('name')
    .execute();
  return rows.map(({ name }) => name);
}
