import { Failure } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { managersFor, tellNewManagers } from '@/lib/backend/sales/customers/changes';
import { draftOf, loadDrafts, withNames, type Draft } from '@/lib/backend/sales/customers/draft';
import { checkFree, companyIdsOf, holdersOf } from '@/lib/backend/sales/customers/holders';
import { idOfName } from '@/lib/backend/sales/customers/listed';
import { mendedAmong } from '@/lib/backend/sales/customers/mended';
import { isVisibleTo } from '@/lib/backend/sales/customers/units';
import { changeList, writeDrafts } from '@/lib/backend/sales/customers/write';
import { sheetDownload } from '@/lib/backend/formats/sheet-writer';
import type { StoredFile } from '@/lib/backend/platform/files/store';
import type { ActorContext } from '@/lib/backend/access/handler';
import { eachOrNone } from '@/lib/backend/formats/tables/each-or-none';
import { customerCalls, type CustomerFields, type SheetResult } from '@/lib/contract/customers';
import { itemsIn, LEVELS, type Level } from '@/lib/domain/customers';
import { checked, industryIn, LISTED_HEADERS, regionsAmong, rowsIn } from './cells';

const HEADERS = {
  ...LISTED_HEADERS,
  level: ['客户级别', '级别', '客户等级', '等级', '价值等级', 'level'],
  manager: ['客户经理', '客户经理姓名', '负责人', 'account manager', 'manager'],
  phone: ['客户经理手机号', '客户经理手机', '客户经理电话', "manager's phone"],
  aliases: ['别名', '简称', '曾用名', '客户简称', 'aliases', 'alias'],
};

const LEVEL_WORDS = [/^(?:a|1|一|战略|钻石)/, /^(?:b|2|二|重点|重要|金)/, /^(?:c|3|三|普通|银)/, /^(?:d|4|四|潜在|铜)/];

interface Entry {
  line: number;
  fields: CustomerFields;
  draft: Draft;
  /** The company of the first row that named this customer. */
  own: string;
  /** The company that its name gives without a region, as it may have been listed before. */
  placeless: string;
}

type Person = Record<'id' | 'name' | 'phone', string>;

export function customerTemplate(t: Translate): Response {
  const names = ['name', 'level', 'industry', 'region', 'manager', 'phone', 'aliases', 'note'] as const;
  const columns = names.map((name) => ({ header: t(`customers.fields.${name}`), width: 20, value: () => null }));
  return sheetDownload({ name: t('customers.sheet.templateName'), columns, rows: [] });
}

export async function importCustomers(context: ActorContext, file: StoredFile): Promise<SheetResult> {
  const { db, t, actor } = context;
  const rows = await rowsIn(db, file, HEADERS);
  const able = new Set((await managersFor(context)).map(({ id }) => id));
  const people = (await db.selectFrom('users').select(['id', 'name', 'phone']).execute()).filter(({ id }) =>
    able.has(id),
  );
  const listed = await db.selectFrom('customers').select(['name', 'region']).where(isVisibleTo(actor)).execute();
  const regionOf = regionsAmong(rows, listed);
  const entries: Entry[] = [];
  const firstRows = new Map<string, { line: number; own: string }>();
  await eachOrNone(t, rows, (row) => {
    const { level, industry, manager, phone, aliases, ...plain } = row.values;
    const fields = checked(customerCalls['POST /workbenches/customer/add'].input, row, {
      ...plain,
      region: regionOf(plain),
      level: levelIn(level),
      industry: industryIn(industry),
      managerId: managerIn(people, manager, phone),
      aliases: aliasesIn(aliases),
    });
    const draft = draftOf({ ...fields, managerId: fields.managerId ?? actor.userId });
    // A name that comes again is the same customer, but two customers cannot share an alias.
    const [named = ''] = companyIdsOf([draft]);
    const own = firstRows.get(named)?.own ?? named;
    for (const { companyId, name } of draft.names) {
      const first = firstRows.get(companyId) ?? { line: row.line, own };
      if (first.own !== own)
        throw new Failure('badInput', { key: 'customers.errors.twice', values: { name, line: first.line } });
      firstRows.set(companyId, first);
    }
    entries.push({ line: row.line, fields, draft, own, placeless: idOfName(draft.name, null) });
  });
  return changeList(db, (tx) => store({ ...context, db: tx }, entries));
}

async function store(context: ActorContext, entries: Entry[]): Promise<SheetResult> {
  const { db, actor, t, now } = context;
  const companyIds = companyIdsOf(entries.map(({ draft }) => draft));
  const holders = await holdersOf(db, [...new Set([...companyIds, ...entries.map(({ placeless }) => placeless)])]);
  const mended = await mendedAmong(
    db,
    companyIds.filter((id) => !holders.has(id)),
  );
  const visible = new Set(
    (await db.selectFrom('customers').select('id').where(isVisibleTo(actor)).execute()).map(({ id }) => id),
  );
  const held = await loadDrafts(
    db,
    [...[...holders.values()].map(({ id }) => id), ...mended.values()].filter((id) => visible.has(id)),
  );
  const stored = new Map(held.map((draft) => [draft.id, draft]));
  const drafts = new Map<string, Draft>();
  const customerOf = new Map<string, string>();
  const current = (id = ''): Draft | undefined => drafts.get(id) ?? stored.get(id);
  await eachOrNone(t, entries, (entry) => {
    const { own, placeless, fields } = entry;
    const unplaced = current(holders.get(placeless)?.id);
    const former =
      current(customerOf.get(own) ?? holders.get(own)?.id ?? mended.get(own)) ??
      (unplaced?.region === null ? unplaced : undefined);
    const names = entry.draft.names.filter(({ companyId }) => !former || mended.get(companyId) !== former.id);
    const note = customerOf.has(own) ? joinedNotes(drafts.get(former?.id ?? '')?.note, fields.note) : fields.note;
    // A name may have been mended by giving it its right region.
    const region = former && mended.get(own) === former.id ? (former.region ?? entry.draft.region) : entry.draft.region;
    const draft = former ? updated(former, { ...fields, note }, { names, region }) : entry.draft;
    checkFree({ ...draft, names }, holders);
    customerOf.set(own, draft.id);
    drafts.set(draft.id, draft);
  });
  const all = [...drafts.values()];
  await writeDrafts(db, all, now);
  await tellNewManagers(
    context,
    all.filter(({ id, managerId }) => stored.get(id)?.managerId !== managerId),
  );
  const added = all.filter(({ id }) => !stored.has(id)).length;
  return { added, updated: all.length - added };
}

function joinedNotes(earlier: string | null | undefined, note: string | undefined): string | undefined {
  if (!earlier || !note) return note;
  return earlier.includes(note) ? earlier : `${earlier}；${note}`;
}

function updated(former: Draft, fields: CustomerFields, draft: Pick<Draft, 'names' | 'region'>): Draft {
  const { level = former.level, industry = former.industry, note = former.note, managerId = former.managerId } = fields;
  const changes = { level, industry, note, managerId, region: draft.region ?? former.region };
  return withNames({ ...former, ...changes, version: former.version + 1 }, draft.names);
}

/** Sheets often list names with commas, which are part of a name only where something surer separates them. */
function aliasesIn(cell: string): string[] {
  const aliases = itemsIn(cell);
  return aliases.length > 1 ? aliases : itemsIn(cell, /[，、]|,(?! ?[a-z])/i);
}

function levelIn(cell: string): Level | undefined {
  if (!cell) return undefined;
  const word = cell.normalize('NFKC').toLowerCase().replace(/^一般/, 'c');
  const level = LEVELS[LEVEL_WORDS.findIndex((pattern) => pattern.test(word))];
  if (!level) throw new Failure('badInput', { key: 'customers.errors.level', values: { level: cell } });
  return level;
}

function managerIn(people: Person[], name: string, phone: string): string | undefined {
  if (!name && !phone) return undefined;
  const number = /1\d{10}/.exec(`${phone};${name}`.normalize('NFKC').replace(/[\s-]/g, ''))?.[0];
  const bare = (text: string): string => text.replace(/\s/g, '');
  const byPhone = people.filter((person) => person.phone === number);
  const [person, namesake] = number ? byPhone : people.filter((person) => bare(person.name) === bare(name));
  if (person && !namesake) return person.id;
  const key = namesake ? 'customers.errors.managerNamesakes' : 'customers.errors.managerUnknown';
  throw new Failure('badInput', { key, values: { name: number ?? (name || phone) } });
}
