import { refOf } from '@/lib/backend/records/companies/find';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Dimension } from '@/lib/contract/ledger-query';
import type { Industry } from '@/lib/domain/industries';
import type { ProcurementMethod } from '@/lib/domain/methods';
import { regionPath } from '@/lib/domain/regions';
import { isParty } from './dimensions';

export interface Namer {
  db: Db;
  t: Translate;
}

/** Gives what people call each of a dimension's keys. */
export async function namesOf({ db, t }: Namer, by: Dimension, keys: string[]): Promise<(key: string) => string> {
  const stored = new Map(await storedNames(db, by, keys));
  return (key) => {
    if (by === 'industry') return t(`industries.${key as Industry}`);
    if (by === 'method') return t(`statistics.methods.${key as ProcurementMethod}`);
    if (by === 'monthOfYear') return t('statistics.monthOfYear', { month: String(Number(key)) });
    if (by === 'province' || by === 'city' || by === 'county') return regionPath(key).at(-1)?.name ?? key;
    return stored.get(key) ?? key;
  };
}

async function storedNames(db: Db, by: Dimension, keys: string[]): Promise<[key: string, name: string][]> {
  if (by === 'productLine') {
    const lines = await db.selectFrom('productLines').select(['keyCode', 'name']).execute();
    return lines.map(({ keyCode, name }) => [String(keyCode), name]);
  }
  if (by === 'operator') {
    const groups = await db.selectFrom('operatorGroups').select(['id', 'name']).execute();
    return groups.map(({ id, name }) => [id, name]);
  }
  const names: [string, string][] = [];
  for (const ids of inSlices(isParty(by) ? keys : [])) {
    const companies = await db.selectFrom('companies').select(['id', 'name', 'place']).where('id', 'in', ids).execute();
    for (const { id, name, placeName } of companies.map(refOf)) {
      names.push([id, placeName ? `${name}（${placeName}）` : name]);
    }
  }
  return names;
}
