import type { Handlers } from '@/lib/backend/access/handler';
import { mapPage, pageOfList } from '@/lib/backend/platform/store/paging';
import type { Area, areaCalls } from '@/lib/contract/areas';
import { regionChildren, regionPath, REGIONS, shortRegionName, type Region } from '@/lib/domain/regions';

function areaOf({ code, name }: Region): Area {
  const path = regionPath(code);
  return {
    ...{ id: code, name, shortName: shortRegionName(name), fullName: path.map((part) => part.name).join(' / ') },
    level: code.length === 2 ? 'province' : code.length === 4 ? 'city' : 'county',
    parentCode: path.at(-2)?.code ?? null,
    children: regionChildren(code).length,
  };
}

export const areaHandlers: Handlers<typeof areaCalls> = {
  'GET /sysArea/page': async ({ parentCode = null, searchValue, ...paging }) => {
    const words = searchValue?.normalize('NFKC');
    // Official lists pad a code with zeros to six digits.
    const matches = ({ code, name }: Region): boolean =>
      name.includes(words ?? '') || code.padEnd(6, '0').startsWith(words ?? '');
    return mapPage(pageOfList(words ? REGIONS.filter(matches) : regionChildren(parentCode), paging), areaOf);
  },
};
