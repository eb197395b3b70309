import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';
import { looksLikeName } from '../values/name';
import { type Column, columnOf } from './columns';

/** What a cell of flattened text is, by its form alone. The first that fits decides. */
const FORMS = [
  ['small', /^\d{1,3}(?:\.0)?$/],
  ['figure', /^(?:[1-9]\d{0,8}|0|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$/],
  [
    'money',
    /^(?:\(?[大小]写\)?|人民币|(?:最终|投标)?总?报?价|单价|[合总]计|[约:?]|RMB)*(?:[¥￥?≤]:?\d|\d[\d,. ]*\(?(?:万|[美欧]?元)|[壹贰叁肆伍陆柒捌玖拾][^元圆]{1,20}[元圆])/,
  ],
  ['rate', /^[^\d]{0,12}[\d.]+(?:%|‰|折)/],
  ['count', /^(?:[\d.]{1,8}|[一二两三四五六七八九十壹])\(?[批项台套个件宗辆家年月天名人张只组吨座条份部]\)?$/],
  ['unit', /^[批项台套个件宗辆家年张只组吨座条份部]$/],
  [
    'mark',
    new RegExp(
      `^(?:${LOT_MARK}(?::.*)?|[A-Z]\\d{0,2}|[一二三四五六七八九十Ⅰ-Ⅹ]|\\d-\\d{1,2}|第.{1,2}(?:名|.{0,2}候选人))$`,
    ),
  ],
  ['gap', /^(?:[-—/\\]+|无|详?见.{0,12})$/],
  ['flag', /^(?:是|否|[不未]?(?:通过|合格))$/],
  ['date', /^20\d\d[-/.年]\d/],
  ['code', /^[^:,。;]{0,8}[A-Za-z\d][\w\-[\]()#/]{7,}号?$/],
  ['clause', /^\(?\d{1,2}(?:[、)]|\.(?!\d+$))/],
] as const;

export type Form = (typeof FORMS)[number][0] | 'firm' | 'address' | 'label' | 'text';

const ADDRESS =
  /[路街道巷村区镇].{0,12}\d+(?:号|[楼层室幢栋])|^.{2,8}[省市县区].*(?:[路街村镇园区号楼室侧]|大道|大厦|\d)$/;
const LOT_THEN_FIRM = new RegExp(`^${LOT_MARK}:?[^:,。\\d]{2,30}有限(?:责任)?公司(?:[;、]|$)`);
const FIRM_FIRST =
  /^(?:名称:|(?:联合体)?牵头[人方]:)?(.{4,40}?(?:公司|(?:[院所]|中心)(?=:?(?:中标|成交))))(?:[(/,;、]|地址|:?(?:中标|成交)|$)/;

export function formOf(text: string): Form {
  if (LOT_THEN_FIRM.test(text)) return 'firm';
  const form = FORMS.find(([, pattern]) => pattern.test(text))?.[0];
  if (form) return form;
  const name = FIRM_FIRST.exec(text)?.[1] ?? text.replace(/^名称:/, '');
  const isPremises = /(?<!幼儿)园$|大厦.{0,8}$/.test(name) && !name.includes('公司') && ADDRESS.test(name);
  if (!name.includes(':') && looksLikeName(name) && !isPremises) return 'firm';
  if (/^[^:]{1,16}:/.test(text)) return 'label';
  if (ADDRESS.test(text)) return 'address';
  return text.length <= 14 && !/other|fee/.test(columnOf(text) ?? 'other') ? 'label' : 'text';
}

/** How a kind of column takes cells. All are scores: what fits earns, and what does not costs. */
export interface Appetite {
  /** For the piece that opens a cell. */
  opens: Partial<Record<Form, number>>;
  /** For a further piece of the same cell. */
  goesOn: Partial<Record<Form, number>>;
  /** For leaving the column empty in a row. */
  empty: number;
}

export const MISFIT = -4;

const WORDS = { text: 1, firm: 0.5, address: 0.6, code: 0.8, gap: 1, date: 0.6, flag: 0.5, mark: 0, count: 0, rate: 0 };
const STRAYS = { unit: -0.5, small: -0.6, figure: -1, money: -1.5, clause: -1.5, label: -1.5 };
const MORE_WORDS = { text: -0.3, address: -0.3, code: -0.4, gap: -0.5, date: -0.4, count: -0.8, mark: -1, rate: -0.5 };
const MORE = { ...MORE_WORDS, firm: -2, small: -1.5, figure: -2, money: -2.5, clause: -1, label: -0.8, unit: -1 };

const typed = (opens: Appetite['opens'], empty = -0.7, goesOn: Appetite['goesOn'] = {}): Appetite => ({
  opens: { gap: 0.5, ...opens },
  goesOn: { text: -1.5, ...goesOn },
  empty,
});

const TEXT: Appetite = { opens: { ...WORDS, ...STRAYS }, goesOn: MORE, empty: -0.6 };
const PROSE: Appetite = {
  opens: { ...TEXT.opens, clause: 0.5, label: 0 },
  goesOn: { ...MORE, text: -0.05, address: -0.05, code: -0.1, rate: -0.1, clause: -0.05, label: -0.3 },
  empty: -0.6,
};
const SUM = typed({ money: 3, figure: 2.5, small: 1.2, rate: 2, text: -1.5, label: -2 }, -1.2, { money: -1 });
const FIRM = typed({ firm: 4, text: -2, gap: -1 }, -2.5, { firm: -1, address: -0.3, label: -0.4, code: -0.4 });
const ORDINAL = typed({ small: 2, mark: 2.2, gap: -1 });

const APPETITES: Partial<Record<Column, Appetite>> = {
  ...{ budget: SUM, ceiling: SUM, estimate: SUM, award: SUM, price: SUM, fee: { ...SUM, empty: -0.7 } },
  ...{ winner: FIRM, supplier: FIRM, bidder: FIRM, first: FIRM, party: FIRM },
  ...{ serial: ORDINAL, rank: ORDINAL, need: PROSE, prose: PROSE, before: PROSE },
  // 中标候选人 may head the ranks, with the names under another heading.
  candidate: { ...FIRM, opens: { ...FIRM.opens, mark: 1.5 } },
  lot: typed({ small: 1.8, mark: 2.5, code: 0.5, text: -0.2 }),
  rate: typed({ rate: 3, figure: 2, small: 1.5, text: -0.5 }),
  unitPrice: typed({ money: 2.5, figure: 2, small: 1, rate: 1, text: -1 }),
  count: typed({ count: 2.5, small: 2, figure: 0.8, text: -1 }, -0.7, { unit: 0 }),
  unit: typed({ unit: 2.5, count: 1, firm: 0.5, text: 0 }),
  score: typed({ figure: 2, small: 1.5 }),
  flag: typed({ flag: 2.5, text: 0 }),
  chosen: typed({ flag: 2.5, text: 0 }),
  code: typed({ code: 2.5, figure: 1.5, small: 0.5, mark: 0.5, text: 0 }, -0.7, { code: -0.5, figure: -1 }),
  address: { ...TEXT, opens: { ...TEXT.opens, address: 2.5, text: 0.6, firm: 0 } },
  month: { ...TEXT, opens: { ...TEXT.opens, date: 2.5, text: 0 } },
  time: { ...TEXT, opens: { ...TEXT.opens, date: 2.5, text: 0 } },
  period: { ...TEXT, opens: { ...TEXT.opens, count: 1.5, small: 0.5 } },
};

const MEASURE = typed({ unit: 2.5, count: 1, text: 0 });

/** 单位 may head the firms, unless another column does. */
export function appetiteOf(column: Column | null, isBesideNames: boolean): Appetite {
  if (column === 'unit' && isBesideNames) return MEASURE;
  return (column && APPETITES[column]) ?? TEXT;
}
