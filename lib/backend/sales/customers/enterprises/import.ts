import { Failure } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { checked, industryIn, LISTED_HEADERS, regionsAmong, rowsIn } from '@/lib/backend/sales/customers/sheet/cells';
import { changeList } from '@/lib/backend/sales/customers/write';
import { sheetDownload } from '@/lib/backend/formats/sheet-writer';
import type { StoredFile } from '@/lib/backend/platform/files/store';
import type { ActorContext } from '@/lib/backend/access/handler';
import { eachOrNone } from '@/lib/backend/formats/tables/each-or-none';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { SheetResult } from '@/lib/contract/customers';
import { enterpriseFields } from '@/lib/contract/key-enterprises';
import { MOST_TAGS } from '@/lib/domain/customers';
import { entryOf, replaceEntries, type Entry } from './changes';

const HEADERS = { ...LISTED_HEADERS, tags: ['标签', '企业标签', '企业类型', '类别', '称号', 'tags', 'tag'] };

export function enterpriseTemplate(t: Translate): Response {
  const headers = [
    'enterprises.name',
    'enterprises.tags',
    'customers.fields.industry',
    'customers.fields.region',
    'customers.fields.note',
  ] as const;
  const columns = headers.map((header) => ({ header: t(header), width: 24, value: () => null }));
  return sheetDownload({ name: t('enterprises.templateName'), columns, rows: [] });
}

/** Published lists overlap, so an enterprise that comes again gathers its tags. */
export async function importEnterprises({ db, t }: ActorContext, file: StoredFile): Promise<SheetResult> {
  const given: { line: number; entry: Entry }[] = [];
  const rows = await rowsIn(db, file, HEADERS);
  const regionOf = regionsAmong(rows, await db.selectFrom('enterprises').select(['name', 'region']).execute());
  await eachOrNone(t, rows, (row) => {
    const fields = checked(enterpriseFields, row, {
      ...row.values,
      region: regionOf(row.values),
      industry: industryIn(row.values.industry),
    });
    given.push({ line: row.line, entry: entryOf(fields) });
  });
  return changeList(db, async (tx) => {
    await followMends(
      tx,
      given.map(({ entry }) => entry),
    );
    const entries = await storedEntries(
      tx,
      given.map(({ entry }) => entry.companyId),
    );
    const updated = entries.size;
    await eachOrNone(t, given, ({ entry }) =>
      entries.set(entry.companyId, joined(entries.get(entry.companyId) ?? entry, entry)),
    );
    await replaceEntries(tx, [...entries.values()]);
    return { added: entries.size - updated, updated };
  });
}

/** A name that staff have mended stands for the enterprise that it was mended in, unless another has it since. */
async function followMends(db: Db, entries: Entry[]): Promise<void> {
  for (const some of inSlices(entries)) {
    const mends = await db
      .selectFrom('mendedEnterpriseNames as mended')
      .innerJoin('enterprises', 'enterprises.id', 'enterpriseId')
      .select(['mended.companyId as was', 'enterprises.companyId', 'region'])
      .where(
        'mended.companyId',
        'in',
        some.map(({ companyId }) => companyId),
      )
      .where('mended.companyId', 'not in', db.selectFrom('enterprises').select('companyId'))
      .execute();
    for (const { was, ...now } of mends)
      for (const entry of some) if (entry.companyId === was) Object.assign(entry, now);
  }
}

function joined(former: Entry, { region, industry, note, tags: more }: Entry): Entry {
  const tags = [...new Set([...former.tags, ...more])];
  if (tags.length > MOST_TAGS)
    throw new Failure('badInput', { key: 'enterprises.tooManyTags', values: { limit: MOST_TAGS } });
  return {
    ...former,
    tags,
    region: region ?? former.region,
    industry: industry ?? former.industry,
    note: note ?? former.note,
  };
}

async function storedEntries(db: Db, companyIds: string[]): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for (const some of inSlices(companyIds)) {
    const rows = db.selectFrom('enterprises').leftJoin('enterpriseTags', 'enterpriseId', 'id').selectAll('enterprises');
    for (const { tag, ...row } of await rows.select('tag').where('companyId', 'in', some).execute()) {
      entries.set(row.companyId, {
        ...row,
        tags: [...(entries.get(row.companyId)?.tags ?? []), ...(tag ? [tag] : [])],
      });
    }
  }
  return entries;
}
