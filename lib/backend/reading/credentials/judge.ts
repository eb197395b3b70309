import { piecesOf } from '@/lib/backend/reading/extract/terms/clauses';
import { asksTrackRecord, ONE_OF } from '@/lib/backend/reading/extract/terms/conditions';
import { AUTHORISATION, BOILERPLATE, namesCredential } from '@/lib/backend/reading/extract/terms/wordings';
import { type Credential, credentialOf, isAsGood, plain } from './name';

/** A licence or a group of certified staff of ours, or a word for what we lack. */
export interface Held extends Credential {
  name: string;
  isLacked: boolean;
  count: number | null;
  expiresOn: string | null;
}

export interface Judgement {
  verdict: 'met' | 'unmet' | 'check';
  /** The entries of the company record that decide it, or that come near. */
  grounds: { why: 'held' | 'lacked' | 'lower' | 'expired' | 'tooFew' | 'near'; name: string }[];
}

const UNKNOWN: Judgement = { verdict: 'check', grounds: [] };
const NOTHING_ASKED: Judgement = { verdict: 'met', grounds: [] };

const PROOF = /\((?:须|需|应)?(?:提供|附|复印|原件|加盖|扫描|在有效期)[^()]*\)/g;
const LEAD = /^.*(?:具有|具备|持有|取得|获得|拥有|通过|提供|须为|应为|配备|拟派|:(?!20\d\d)|(?:颁发|核发|认可|批准)的)/;
const TRAIL = /(?:的(?:国内)?(?:独立)?(?:企业)?(?:法人|企业|单位|公司|供应商|投标人)|的?(?:复印件|扫描件|原件)).*$/;
const OF_ANOTHER = /制造商|厂[家商]|第三方|产品/;
/** It binds only some bidders or some lots, so failing it need not bar us. */
const CONDITIONAL = /^[^,]{0,10}[如若]|标段|标项|包\d|\d包|联合体|外[地省]|进口|除外/;
const OR = /或者?(?!以上)/;
const AND = /以及|(?<!涉)及(?!以上|其以上|[特一二三壹贰叁甲乙丙]级以上)|(?<!共)和|并且?|且|同时/;
const LIST = /、(?![^()]*\))/;
const STAFF = /(?:至少|不少于)?(\d{1,3}|[一二两三四五六七八九十])[名人位](?:及?以上)?/;

function all(parts: Judgement[]): Judgement {
  const verdict = (['unmet', 'check'] as const).find((worst) => parts.some((part) => part.verdict === worst)) ?? 'met';
  const deciding = parts.filter((part) => verdict !== 'unmet' || part.verdict === verdict);
  return { verdict, grounds: deciding.flatMap(({ grounds }) => grounds) };
}

function any(parts: Judgement[]): Judgement {
  const met = parts.find(({ verdict, grounds }) => verdict === 'met' && grounds.length > 0);
  const verdict = parts.every((part) => part.verdict === 'unmet') ? 'unmet' : 'check';
  return met ?? { verdict, grounds: parts.flatMap(({ grounds }) => grounds) };
}

/**
 * Holds a condition against the company record, as of a day. It is met only when every part of it is, and unmet only
 * when the record itself says so: what the record does not mention is to be checked.
 */
export function judgeCondition(condition: string, record: Held[], day: string): Judgement {
  const text = plain(condition).replace(PROOF, '');
  const options = condition.startsWith(ONE_OF) ? text.slice(ONE_OF.length).split(';') : null;
  const judge = (clause: string): Judgement => all(demandsOf(clause).map((demand) => judgeDemand(demand, record, day)));
  // A lone alternative has others, which are listed apart.
  const { verdict, grounds } = options
    ? any([...options.map(judge), ...(options.length > 1 ? [] : [UNKNOWN])])
    : judge(text);
  const isUnsure = verdict === 'unmet' ? CONDITIONAL.test(text) : grounds.length === 0;
  return { verdict: isUnsure ? 'check' : verdict, grounds };
}

function demandsOf(clause: string): string[] {
  return piecesOf({ start: 0, text: clause.replace(/,(?=或)/g, '') }).map(({ text }) => text);
}

function judgeDemand(demand: string, record: Held[], day: string): Judgement {
  const [, figure] = STAFF.exec(demand) ?? [];
  const count = Number(figure) || (figure === '两' ? 2 : '一二三四五六七八九十'.indexOf(figure ?? '一') + 1);
  const text = demand.replace(STAFF, '');
  const term = (words: string): Judgement => judgeTerm(words, count, record, day);
  const whole = term(text);
  const parted = (words: string, by: RegExp[]): string[] =>
    words.split(new RegExp(by.map(({ source }) => source).join('|')));
  if (
    parted(text, [OR, AND, LIST]).length === 1 ||
    (whole.verdict === 'met' && whole.grounds.length > 0 && !LEAD.test(text.replace(/^.*?(?:具有|具备|持有)/, '')))
  )
    return whole;
  const isChoice = OR.test(text) || /之一|任一|任意/.test(text);
  const [or, and] = isChoice ? [[OR, LIST], [AND]] : [[OR], [AND, LIST]];
  // `A和B或C` can be read in two ways, and only what holds in both is sure.
  const one = any(parted(text, or).map((option) => all(parted(option, and).map(term))));
  const other = all(
    parted(text, and).map((part) => (parted(part, or).length > 1 ? any(parted(part, or).map(term)) : term(part))),
  );
  const judged = !isChoice || one.verdict === other.verdict ? other : { ...other, verdict: 'check' as const };
  return OF_ANOTHER.test(text) ? { ...judged, verdict: 'check' } : judged;
}

function judgeTerm(words: string, count: number, record: Held[], day: string): Judgement {
  const asked = credentialOf(words.replace(LEAD, '').replace(TRAIL, ''));
  const same = record.filter(({ key, isLacked }) => !isLacked && key !== '' && key === asked.key);
  const because = (
    verdict: Judgement['verdict'],
    why: Judgement['grounds'][number]['why'],
    entries: Held[],
  ): Judgement => ({
    verdict: OF_ANOTHER.test(LEAD.exec(words)?.[0] ?? '') ? 'check' : verdict,
    grounds: entries.map(({ name }) => ({ why, name })),
  });
  const good = same.filter(({ grade }) => isAsGood(grade, asked.grade));
  const valid = good.filter(({ expiresOn }) => expiresOn === null || expiresOn >= day);
  if (valid.reduce((sum, entry) => sum + (entry.count ?? 1), 0) >= count) return because('met', 'held', valid);
  if (valid.length > 0)
    return because(valid.every((entry) => entry.count !== null) ? 'unmet' : 'check', 'tooFew', valid);
  if (good.length > 0) return because('unmet', 'expired', good);
  if (same.length > 0 && same.every(({ grade }) => isAsGood(grade, asked.grade) === false))
    return because('unmet', 'lower', same);
  const lacked = record.filter(({ name, isLacked }) => isLacked && words.includes(plain(name)));
  if (lacked.length > 0) return because('unmet', 'lacked', lacked);
  const isSpecific = namesCredential(words) || asksTrackRecord(words) || AUTHORISATION.test(words);
  if (!isSpecific && (asked.key === '' || BOILERPLATE.test(words))) return NOTHING_ASKED;
  const near = record.filter(({ key, isLacked }) => !isLacked && key.length > 2 && isWithin(key, asked.key));
  return isSpecific ? because('check', 'near', near.slice(0, 2)) : UNKNOWN;
}

function isWithin(key: string, longer: string): boolean {
  return key.startsWith('ISO') ? longer.includes(key) : [...key].every((character) => longer.includes(character));
}
