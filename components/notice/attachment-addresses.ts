import { toRequest } from '@/lib/domain/route';
import { BASE_PATH } from '@/lib/domain/wire';

/** For a plain link, which the base path is not added to. */
export function fileAddress(id: string, inline?: true): string {
  return `${BASE_PATH}/api${toRequest('GET /workbenches/attachment/download/{id}', { id, inline }).address}`;
}
