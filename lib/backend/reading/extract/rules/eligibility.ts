import type { Fen } from '@/lib/domain/money';
import { labelPattern, type Page } from '../document/page';
import { rangeOfMatch } from '../document/sheet';
import { distinctBy, type Found } from '../finding';
import { isPlausible, sumAt } from '../values/sum';

const UNTICKED = /[□☐○][^□☐○■☑√☒●。;]{0,12}$/;

/** Wordings of a yes or no. The first that fits, and that does not follow an empty box, decides. */
type Answers = [boolean, RegExp][];

const SMALL_FIRMS: Answers = [
  [true, /是否专门面向[中小微、]{2,5}企业(?:采购)?[:?]{0,2}[■☑√]?是(?!否)/g],
  [
    false,
    /是否专门面向[中小微、]{2,5}企业(?:采购)?[:?]{0,2}(?:□是)?[■☑√]?否|(?:不|非|不属于|不是|\(否\))\)?专门面向[中小微]/g,
  ],
  [
    true,
    /(?<!是否|应当|以上|不|非|不属于|不是|若为|如为|对于|如属于|预算)专门面向[■☑√]?[中小微、型□]{2,8}企业(?!采购的项目\))|供应商应?为中小企业\/小微企业/g,
  ],
];

const CONSORTIA: Answers = [
  [true, /是\/?否\)?(?:接受|允许)联合体(?:投标|参与|响应|报价|谈判|磋商|应答)?[:?]{0,2}[■☑√]?(?:是|接受|允许)/g],
  [
    false,
    /是\/?否\)?(?:接受|允许)联合体(?:投标|参与|响应|报价|谈判|磋商|应答)?[:?]{0,2}(?:□是)?[■☑√]?[否不]|(?:不|\([否不]\))(?:接受|允许|支持|得以|得组成)\)?(?:任何形式的)?联合体|联合体(?:投标)?:不/g,
  ],
  [true, /(?<![不否]|[不否]\)|[如若])(?:接受|允许)\)?(?:□不接受)?联合体/g],
];

function answerIn(page: Page, answers: Answers): Found<boolean> | null {
  const found = answers.flatMap(([value, pattern]) => {
    const match = page.matches(pattern).find(({ index }) => !UNTICKED.test(page.before(index, 14)));
    return match ? { value, ...rangeOfMatch(match) } : [];
  });
  return found.sort((a, b) => a.start - b.start)[0] ?? null;
}

export function readSmallFirmsOnly(page: Page): Found<boolean> | null {
  return page.text.includes('小') ? answerIn(page, SMALL_FIRMS) : null;
}

export function readConsortiaAllowed(page: Page): Found<boolean> | null {
  return page.text.includes('联合体') ? answerIn(page, CONSORTIA) : null;
}

const BOND_LABELS = labelPattern(
  '(?<!履约|质量|工资|质保)保证金(?:的?[缴交]纳|的递交)?:?(?:(?:\\d{1,2}[、.]\\d?\\.?|,?要求:\\(1\\))(?=金额))?(?:的?[金数]额)?',
);

export function readBond(page: Page): Found<Fen> | null {
  for (const label of page.fields(BOND_LABELS)) {
    const sum = sumAt(page, label.end + (page.matchAt(/不少于|不低于/y, label.end)?.[0].length ?? 0), label.text);
    const hasUnit = sum && (/[元万圆]/.test(label.text + page.slice(sum)) || label.joint === 'colon');
    if (hasUnit && isPlausible(sum.value)) return { value: sum.value, start: label.start, end: sum.end };
  }
  return null;
}

const CREDENTIAL = /资质|许可证|认证证?书?|资格证书|执业证书?|备案凭证|建造师|推荐证书|服务证书/g;
const HOLDING =
  /.*(?:具有|具备|持有|取得|获得|拥有|通过|提供|(?:要求|等级|条件|标项\d):)(?:[^,;。]{0,24}?(?:颁发|核发|认可|批准)的?)?(?:合法|在?有效期内|国家|且)?(?:合格)?(?:有效)?的?(?:注册在[^的]{2,8}的|中华人民共和国)?(?:\(\d\))?/;
const GRADE =
  /(?:[(【[]?(?:[特一二三四壹贰叁甲乙丙A-D]级)(?:\(含[^()]{0,4}\))?(?:[及或]以上)?(?:资质)?|证书|资格)?[》”]?/y;
const VAGUE =
  /^(?:相[应关]|以下|下列|上述|独立|良好|有效|合法|其|本|该|企业|投标|供应商|[的与和及或])|^.{0,3}$|^资[质格]证书$|参[与加]投标|营业执照|开户|\([^)]*$|复印件|联合体|CA|实名|身份|不得|[:]/;
const MOST_QUALIFICATIONS = 12;

/** The licences, grades and certificates that a bidder must hold. What the law asks of every bidder is left out. */
export function readQualifications(page: Page): Found<string>[] {
  const section = page.text.search(/资格(?:要求|条件)|资质要求|合格的?(?:投标人|供应商)/);
  const found: Found<string>[] = [];
  if (section < 0) return found;
  for (const match of page.matches(CREDENTIAL)) {
    const readTo = found.at(-1)?.end ?? section;
    if (match.index < readTo || found.length >= MOST_QUALIFICATIONS * 2) continue;
    const from = Math.max(readTo, match.index - 70);
    const clause = /[^,;。]*$/.exec(page.text.slice(from, match.index))?.[0] ?? '';
    const continues = found.length > 0 && from === readTo && clause.length === match.index - from;
    const lead =
      HOLDING.exec(clause)?.[0] ?? (continues ? /^(?:[、和及]|以及|并且)(?:有效的)?/.exec(clause)?.[0] : undefined);
    const stem = match.index + match[0].length;
    if (lead === undefined || page.matchAt(/要求|条件|等级|证明|类别|的/y, stem)) continue;
    const range = {
      start: match.index - clause.length + lead.length,
      end: stem + (page.matchAt(GRADE, stem)?.[0].length ?? 0),
    };
    const value = page.written(range).replace(/[《》“”【】[\]]/g, '');
    if (!VAGUE.test(page.slice(range)) && value.length <= 50) found.push({ ...range, value });
  }
  return distinctBy(found, ({ value }) => value).slice(0, MOST_QUALIFICATIONS);
}
