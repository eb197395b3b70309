import { identify } from '@/lib/backend/reading/names';
import { Failure } from '@/lib/backend/platform/core/failure';
import { placeIn } from '@/lib/backend/reading/extract/values/place';
import { namesCompany } from '@/lib/domain/company-names';
import { regionPath } from '@/lib/domain/regions';

/** The id that notices of the region give this name. */
export function idOfName(name: string, region: string | null, field = 'name'): string {
  if (!namesCompany(name) || !/[\p{L}\p{N}].*[\p{L}\p{N}]/u.test(name))
    throw new Failure('badInput', { key: 'customers.errors.notAName', values: { name } }, field);
  return identify(name, region).id;
}

/** The code of a division that is given by name or by code. */
export function regionIn(typed: string | undefined): string | null {
  if (!typed) return null;
  const code = /^\d{2,6}$/.test(typed) ? regionPath(typed).at(-1)?.code : placeIn(typed, '', 'anywhere');
  if (!code) throw new Failure('badInput', { key: 'customers.errors.region', values: { region: typed } }, 'region');
  return code;
}
