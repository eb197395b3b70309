import type { z } from 'zod';
import { Failure } from '@/lib/backend/platform/core/failure';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { industryOf } from '@/lib/backend/reading/extract/rules/industry';
import { placeIn } from '@/lib/backend/reading/extract/values/place';
import { deleteFile, type StoredFile } from '@/lib/backend/platform/files/store';
import { fileInStore } from '@/lib/backend/formats/uploads/file';
import { readSheet, type MappedRow } from '@/lib/backend/formats/tables';
import type { Db } from '@/lib/backend/platform/store/schema';
import { LIST_SHEET_LIMITS } from '@/lib/domain/customers';
import { INDUSTRIES, type Industry } from '@/lib/domain/industries';

export const LISTED_HEADERS = {
  name: [
    '客户名称',
    '企业名称',
    '单位名称',
    '集团客户名称',
    '集团名称',
    '公司名称',
    '客户全称',
    '名称',
    '客户',
    'name',
    'customer',
    'company',
  ],
  region: ['所在地区', '地区', '所属地区', '区域', '行政区划', 'region'],
  province: ['省份', '省', '所属省份', '所在省份', '归属省份', 'province'],
  city: ['地市', '城市', '市', '归属地市', '所属地市', '所在地市', '所属城市', '所在城市', 'city'],
  county: ['区县', '县区', '区', '县', '县市区', '区市县', '归属区县', '所属区县', '所在区县', 'county', 'district'],
  industry: ['行业', '所属行业', '客户行业', '行业分类', 'industry'],
  note: ['备注', '说明', 'notes', 'note'],
};

type Place = 'province' | 'city' | 'county' | 'region';

const NOTHING = /^(?:[-—–/\\]+|无|暂无|n\/a)$/i;

export async function rowsIn<Field extends string>(
  db: Db,
  file: StoredFile,
  headers: Record<Field | 'name', string[]>,
): Promise<MappedRow<Field | 'name'>[]> {
  const rows = [];
  const shape = { headers, required: ['name' as const], mostRows: LIST_SHEET_LIMITS.rows };
  for await (const row of readSheet(fileInStore(db, file), shape)) {
    row.values.name = row.values.name.replace(/(?<=\p{sc=Han})\s*\n\s*/gu, '').replace(/\s+/g, ' ');
    const cells = Object.entries<string>(row.values).map(([field, cell]) => [field, NOTHING.test(cell) ? '' : cell]);
    if (!/^(?:合计|总计)$/.test(row.values.name))
      rows.push({ ...row, values: Object.fromEntries(cells) as typeof row.values });
  }
  await deleteFile(db, file.id);
  return rows;
}

/** The narrowest place that a row's columns name together: alone, 江北区 is in two cities. */
function regionOf({ province, city, county, region }: Record<Place, string>): string {
  const given = [province, city, county, region].filter(Boolean);
  if (given.length <= 1) return given[0] ?? '';
  const narrowed = (code: string, cell: string): string =>
    /^\d{2,6}$/.test(cell) ? cell : placeIn(cell, code, 'anywhere');
  // 地区 may be wider than the others, or narrower.
  return (
    [...given, city, county].reduce(
      (code, cell) => [narrowed(code, cell), code].sort((a, b) => b.length - a.length)[0] ?? code,
      '',
    ) || given.join('')
  );
}

type Cells = Record<Place | 'name', string>;

/**
 * Gives each row's region. A name such as 第一医院 is a body only with its place, so a row that leaves the place out
 * takes that of its one namesake: in the sheet, or else in the list.
 */
export function regionsAmong(
  rows: { values: Cells }[],
  listed: { name: string; region: string | null }[],
): (cells: Cells) => string {
  const given = rows.map(({ values }) => ({ name: values.name, region: regionOf(values) }));
  const [inSheet, inList] = [given.filter(({ region }) => region), listed].map((all) => {
    const regions = new Map<string, string | null>();
    for (const { name, region } of all)
      regions.set(name, regions.has(name) && regions.get(name) !== region ? null : region);
    return regions;
  });
  return (cells) => regionOf(cells) || ((inSheet?.has(cells.name) ? inSheet : inList)?.get(cells.name) ?? '');
}

/** Holds a row to the rules of the form. */
export function checked<Fields>(schema: z.ZodType<Fields>, { fault }: MappedRow<string>, given: object): Fields {
  if (fault) throw new Failure('badInput', fault);
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const [{ code, path } = { code: '', path: [] }] = error.issues;
  const key = code === 'too_big' ? 'customers.errors.cellTooLong' : 'customers.errors.noName';
  throw new Failure('badInput', { key, values: { field: String(path[0]) } });
}

/** Every company has industries of its own, so one that is not ours is no fault. */
export function industryIn(cell: string): Industry | undefined {
  const word = cell.replace(/行业$/, '').toLowerCase();
  if (word.length < 2) return undefined;
  const named = INDUSTRIES.find((code) =>
    (['zh-CN', 'en'] as const).some((locale) => {
      const name = translatorFor(locale)(`industries.${code}`).toLowerCase();
      return name.includes(word) || word.includes(name);
    }),
  );
  return named ?? industryOf(cell) ?? undefined;
}
