import type { ActorContext } from '@/lib/backend/access/handler';
import { sheetDownload } from '@/lib/backend/formats/sheet-writer';
import { readSheet, type MappedRow } from '@/lib/backend/formats/tables';
import { eachOrNone } from '@/lib/backend/formats/tables/each-or-none';
import { fileInStore } from '@/lib/backend/formats/uploads/file';
import { Failure } from '@/lib/backend/platform/core/failure';
import { deleteFile, type StoredFile } from '@/lib/backend/platform/files/store';
import { holdingFields, type HoldingFields } from '@/lib/contract/holdings';
import { HOLDING_KINDS, MOST_HOLDINGS, type HoldingKind } from '@/lib/domain/holdings';
import { inWan } from '@/lib/domain/money';
import { parseMoney } from '@/lib/domain/parse-money';
import { parseStatedTime } from '@/lib/domain/parse-time';
import { selectHoldings, type HoldingRow } from './record';
import { changeRecord, entryOf, identityOf, saveEntries } from './write';

const HEADERS = {
  kind: ['类别', '类型', '分类', 'kind', 'type'],
  name: ['名称', '资质名称', '证书名称', '资质', '证书', '合同名称', '项目名称', 'name'],
  grade: ['等级', '级别', '资质等级', '证书等级', 'grade'],
  count: ['人数', '持证人数', 'people', 'count'],
  expiresOn: ['有效期至', '到期日', '到期日期', '到期时间', '有效期', 'valid until', 'expires'],
  buyer: ['客户', '客户名称', '甲方', '采购人', 'customer', 'buyer'],
  amount: ['合同金额（万元）', '金额（万元）', 'amount (万元)'],
  yuan: ['合同金额（元）', '金额（元）'],
  bare: ['合同金额', '金额', 'amount'],
  signedOn: ['签订日期', '签订时间', '合同日期', 'signed on'],
};

const KIND_WORDS: Record<HoldingKind, RegExp> = {
  lack: /不具备|没有|缺|lack/i,
  staff: /人员|员工|staff/i,
  contract: /业绩|合同|案例|contract/i,
  licence: /资质|许可|认证|证书|licen[cs]e/i,
};
const NOTHING = /^(?:[-—–/\\]*|无|长期(?:有效)?|永久(?:有效)?|不分等?级|n\/a)$/i;

/** The record as a sheet that can be imported again. While it is empty, that is the template. */
export async function exportRecord({ db, t }: ActorContext): Promise<Response> {
  const rows = (await selectHoldings(db)).flatMap((row) => {
    const kind = HOLDING_KINDS.find((each) => each === row.kind);
    return kind && row.sample === 0 ? { ...row, kind: t(`holdings.kinds.${kind}`), amount: inWan(row.amount) } : [];
  });
  const names = ['kind', 'name', 'grade', 'count', 'expiresOn', 'buyer', 'amount', 'signedOn'] as const;
  const columns = names.map((name) => ({
    header: t(`holdings.fields.${name}`),
    width: name === 'name' || name === 'buyer' ? 40 : 18,
    value: (row: (typeof rows)[number]) => row[name],
  }));
  return sheetDownload({ name: t('holdings.title'), columns, rows });
}

/** Takes every row, or none. */
export async function importRecord(
  context: ActorContext,
  file: StoredFile,
): Promise<{ added: number; updated: number }> {
  const { db, t } = context;
  const rows: MappedRow<keyof typeof HEADERS>[] = [];
  const shape = { headers: HEADERS, required: ['name' as const], mostRows: MOST_HOLDINGS };
  for await (const row of readSheet(fileInStore(db, file), shape)) rows.push(row);
  await deleteFile(db, file.id);
  const entries = new Map<string, Omit<HoldingRow, 'id'>>();
  await eachOrNone(t, rows, ({ values, fault }) => {
    if (fault) throw new Failure('badInput', fault);
    const refuse = (field: keyof HoldingFields, cell: string): never => {
      throw new Failure('badInput', {
        key: 'holdings.errors.cell',
        values: { field: t(`holdings.fields.${field}`), cell: cell.slice(0, 40) },
      });
    };
    const entry = entryOf(fieldsOf(values, refuse));
    const twin = entries.get(identityOf(entry));
    // A list of staff often has a row a person.
    if (twin?.count && entry.count) entry.count += twin.count;
    else if (twin) throw new Failure('badInput', { key: 'holdings.errors.twice', values: { name: entry.name } });
    entries.set(identityOf(entry), entry);
  });
  const added = await changeRecord(context, (tx) => saveEntries(tx, [...entries.values()]));
  return { added, updated: entries.size - added };
}

function fieldsOf(
  values: Record<keyof typeof HEADERS, string>,
  refuse: (field: keyof HoldingFields, cell: string) => never,
): HoldingFields {
  const cell = (name: keyof typeof HEADERS): string | undefined =>
    NOTHING.test(values[name]) ? undefined : values[name];
  function day(name: 'expiresOn' | 'signedOn'): string | undefined {
    // Of a period, the end.
    const written = cell(name)
      ?.split(/至|~|\s[-—]\s/)
      .at(-1);
    return written && (parseStatedTime(written)?.slice(0, 10) ?? refuse(name, values[name]));
  }
  const written = cell('amount') ?? cell('yuan') ?? cell('bare');
  const sum = written ? parseMoney(written, cell('amount') ? 10_000 : 1) : null;
  // Under a heading with no unit, a small number is as likely to be 万元.
  if (written && (!sum || (cell('bare') && !sum.unitGiven && sum.fen < 1_000_000))) refuse('amount', written);
  const implied = sum || cell('signedOn') ? 'contract' : cell('count') ? 'staff' : 'licence';
  const named = (Object.keys(KIND_WORDS) as HoldingKind[]).find((kind) => KIND_WORDS[kind].test(values.kind));
  const { data, error } = holdingFields.safeParse({
    ...{ name: values.name, grade: cell('grade'), buyer: cell('buyer'), count: cell('count')?.replace(/[人名]$/, '') },
    ...{ expiresOn: day('expiresOn'), signedOn: day('signedOn'), amount: inWan(sum?.fen ?? null) ?? undefined },
    kind: named ?? (cell('kind') ? refuse('kind', values.kind) : implied),
  });
  const field = error?.issues[0]?.path[0] as keyof HoldingFields;
  return data ?? refuse(field, values[field]);
}
