import type { Facts } from '@/lib/contract/facts';
import type { TaughtFact } from '@/lib/domain/label-meanings';
import { Break, Sheet } from './document/sheet';
import { distinctBy } from './finding';
import { PARTY_LABEL } from './labels/parties';
import { kindOfSum } from './labels/sums';
import { SUPPLIER_LABEL } from './labels/suppliers';
import { lastCue } from './rules/date-meanings';
import { hasWinners, isOpenStage } from './rules/notice-type';
import { nameAt } from './values/name';
import { couldBeSupplier } from './values/name-kinds';
import { sumAt } from './values/sum';

export interface UnknownLabel {
  label: string;
  value: string;
  couldMean: TaughtFact[];
}

const LABELS = /(?<![\u4e00-\u9fff]{13})([\u4e00-\u9fff]{2,12})(\([^()]{1,8}\))?:/g;
const OF_A_PARTY = new RegExp(`${PARTY_LABEL}|${SUPPLIER_LABEL}`);
/** Labels whose sense is plain, and is no key fact. */
const IRRELEVANT =
  /保证金|售价|费用?$|收费|投资|单价|[大小]写|其中|地[址点]|联系|电话|传真|邮|银行|户[名行]|账[户号]|帐|监[督管]|发布|公[告示]|名称$|内容|范围|型号|代码|证书|文号|标[段包]|[包标]$|合同编号|计划|备注|附件|^(?:时间|日期|金额)$/;
const LONGEST_VALUE = 40;

/** A kind of value: the facts that take it, how to tell one, and whether a label for one is understood already. */
const KINDS: {
  facts: TaughtFact[];
  isAt(sheet: Sheet, at: number, label: string): boolean;
  knows(label: string): boolean;
}[] = [
  {
    facts: ['bidDeadline', 'documentDeadline'],
    isAt: (sheet, at) => sheet.matchAt(/20\d\d[-/.年]\d{1,2}[-/.月]\d/y, at) !== null,
    knows: (label) => lastCue(`${label}:`) !== null,
  },
  {
    facts: ['budget', 'awardAmount'],
    isAt: (sheet, at, label) => /元/.test(label + sheet.text.slice(at, at + 20)) && sumAt(sheet, at, label) !== null,
    knows: (label) => (kindOfSum(label) ?? 'price') !== 'price',
  },
  {
    facts: ['projectNo'],
    isAt: (sheet, at) => sheet.matchAt(/[A-Z]{2}[A-Z\d-]{0,20}\d{3}/y, at) !== null,
    knows: () => false,
  },
  {
    facts: ['winners', 'buyer', 'agency'],
    isAt(sheet, at) {
      const name = nameAt(sheet, at);
      return (
        !!name &&
        couldBeSupplier(name.value) &&
        (sheet.breakBefore(name.end) > Break.none || /[,。;]/.test(sheet.text.charAt(name.end)))
      );
    },
    knows: (label) => OF_A_PARTY.test(label),
  },
];

/**
 * The labels that may hide a fact: each leads to a value of a kind that the notice's reading lacks.
 * One that was `takenBack` counts whatever the reading has, since that may still be what the label gave it.
 */
export function unknownLabels(text: string, facts: Facts, takenBack: string[] = []): UnknownLabel[] {
  const [isResult, isOpen] = [hasWinners(facts.type), isOpenStage(facts.type)];
  const lacks: Record<TaughtFact, boolean> = {
    winners: isResult && facts.winners.length === 0,
    awardAmount: isResult && facts.awardAmount === null,
    budget: isOpen && facts.budget === null,
    bidDeadline: isOpen && facts.bidDeadline === null,
    documentDeadline: isOpen && facts.documentDeadline === null,
    buyer: facts.buyer === null,
    agency: facts.agency === null,
    projectNo: facts.projectNo === null,
  };
  const kinds = KINDS.filter((kind) => kind.facts.some((fact) => lacks[fact]));
  if (kinds.length === 0 && takenBack.length === 0) return [];
  const sheet = new Sheet(text);
  const found = sheet.matches(LABELS).flatMap(({ index, 0: whole, 1: words = '', 2: note = '' }) => {
    const at = index + whole.length;
    const label = words.slice(startOfLabel(sheet, index, words.length));
    const kind =
      label.length < 2 || IRRELEVANT.test(label) ? undefined : KINDS.find((each) => each.isAt(sheet, at, label + note));
    if (!kind || !(kinds.includes(kind) || takenBack.includes(label)) || kind.knows(label)) return [];
    const value = sheet.written({ start: at, end: sheet.nextBreak(at, Break.blank, at + LONGEST_VALUE) });
    return { label, value, couldMean: kind.facts };
  });
  return distinctBy(found, ({ label }) => label);
}

/** The words before a blank have only run into the label, unless it is itself spaced out: `采 购 人`. */
function startOfLabel(sheet: Sheet, start: number, length: number): number {
  const isSpacedOut = (offset: number): boolean =>
    sheet.breakBefore(start + offset + 1) > Break.none &&
    (offset === 1 || sheet.breakBefore(start + offset - 1) > Break.none);
  for (let offset = length - 2; offset > 0; offset--) {
    if (sheet.breakBefore(start + offset) && !isSpacedOut(offset)) return offset;
  }
  return 0;
}
