import { lineOf } from '@/lib/backend/formats/tables/cell-text';
import { Failure } from '@/lib/backend/platform/core/failure';
import { placeIn } from '@/lib/backend/reading/extract/values/place';
import { splitNames } from '@/lib/backend/reading/extract/values/placeholders';
import { timeOf } from '@/lib/backend/reading/record/record-values';
import type { FactValue } from '@/lib/contract/corrections';
import type { Facts } from '@/lib/contract/facts';
import { CORRECTABLE_CELLS, isTable, kindOf, meaningOf, type Cell, type Slot } from '@/lib/domain/corrections';
import { descriptorOf, EVALUATION_METHODS, type ValueKind } from '@/lib/domain/facts';
import { INDUSTRIES } from '@/lib/domain/industries';
import { NOTICE_TYPES } from '@/lib/domain/notice-types';
import { parseMoney } from '@/lib/domain/parse-money';
import { regionPath } from '@/lib/domain/regions';

const LONGEST_TEXT = 200;
const LONGEST_PASSAGE = 500;

const short = (line: string): string | null => (line.length <= LONGEST_TEXT ? line : null);

/** Each gives null for what it cannot read. */
const PARSERS: Record<ValueKind, (line: string, written: string) => FactValue> = {
  text: short,
  money: (line) => parseMoney(line)?.fen || null,
  time: timeOf,
  names(_line, written) {
    const names = written.split('\n').flatMap((line) => splitNames(lineOf(line) ?? ''));
    return names.length > 0 && names.every(short) ? [...new Set(names)] : null;
  },
  type: (line) => NOTICE_TYPES.find((type) => String(type) === line) ?? null,
  industry: (line) => INDUSTRIES.find((industry) => industry === line) ?? null,
  region: (line) => (regionPath(line).at(-1)?.code === line ? line : placeIn(line, '', 'anywhere') || null),
  method: (line) => EVALUATION_METHODS.find((method) => method === line) ?? null,
  yesNo: (line) => (line === 'true' ? true : line === 'false' ? false : null),
};

/** A value as staff typed it. Nothing at all says that the notice does not state the fact. */
export function parseCorrection(slot: Slot, written: string): FactValue {
  const [fact, kind] = [meaningOf(slot), kindOf(slot)];
  const line = lineOf(written);
  if (line === null) return kind === 'names' ? [] : null;
  if (fact === 'bond' && parseMoney(line)?.fen === 0) return 0;
  const { long } = descriptorOf(fact);
  if (long && line.length <= LONGEST_PASSAGE) return line;
  const value = PARSERS[kind](line, written);
  if (value === null) throw new Failure('badInput', { key: `corrections.bad.${long ? 'passage' : kind}` }, 'value');
  if (slot.cell && Array.isArray(value) && value.length > 1)
    throw new Failure('badInput', { key: 'corrections.oneWinner' }, 'value');
  return value;
}

export function slotIn(facts: Facts, { fact, row = -1, field }: { fact: Slot['fact'] } & Partial<Cell>): Slot {
  if (!isTable(fact)) return { fact, cell: null };
  const found = facts[fact][row];
  if (!found) throw new Failure('badInput', { key: 'corrections.noSuchRow' }, 'row');
  if (!field || !(field in CORRECTABLE_CELLS[fact]))
    throw new Failure('badInput', { key: 'corrections.noSuchField' }, 'field');
  return { fact, cell: { row, field, name: found.name } };
}
