import { rangeOfMatch, type Sheet } from '../document/sheet';
import type { Found } from '../finding';
import type { Clause } from './clauses';
import { AUTHORISATION, BRANCH } from './wordings';

const UNTICKED = /[□☐○][^□☐○■☑√☒●。;]{0,12}$/;

/** Wordings of a yes or no. The first that fits, and that does not follow an empty box, decides. */
type Answers = [boolean, RegExp][];

const SMALL_FIRMS: Answers = [
  [true, /是否专门面向[中小微、]{2,5}企业(?:采购)?[:?]{0,2}[■☑√]?是(?!否)/g],
  [
    false,
    /是否专门面向[中小微、]{2,5}企业(?:采购)?[:?]{0,2}(?:□是)?[■☑√]?否|(?:不|非|不属于|不是|\(否\))[)】]?专门面向[中小微]/g,
  ],
  [
    true,
    /(?<!是否|应当|以上|不|非】?|不属于|不是|若为|如为|对于|如属于|预算)专门面向[■☑√]?[中小微、型□]{2,8}企业(?!采购的项目\))|供应商应?为中小企业\/小微企业/g,
  ],
];

const CONSORTIA: Answers = [
  [true, /是\/?否\)?(?:接受|允许)联合体(?:投标|参与|响应|报价|谈判|磋商|应答)?[:?]{0,2}[■☑√]?(?:是|接受|允许)/g],
  [
    false,
    /是\/?否\)?(?:接受|允许)联合体(?:投标|参与|响应|报价|谈判|磋商|应答)?[:?]{0,2}(?:采购包\d{1,2}:)?(?:□是)?[■☑√]?[否不]|(?:不|\([否不]\))(?:接受|允许|支持|得以|得组成)\)?(?:任何形式的)?联合体|联合体(?:投标)?:不/g,
  ],
  [true, /(?<![不否]|[不否]\)|[如若])(?:接受|允许)\)?(?:□不接受)?联合体/g],
];

function answerIn(page: Sheet, answers: Answers): Found<boolean> | null {
  const found = answers.flatMap(([value, pattern]) => {
    const match = page.matches(pattern).find(({ index }) => !UNTICKED.test(page.before(index, 14)));
    return match ? { value, ...rangeOfMatch(match) } : [];
  });
  return found.sort((a, b) => a.start - b.start)[0] ?? null;
}

export function readSmallFirmsOnly(page: Sheet): Found<boolean> | null {
  return page.text.includes('小') ? answerIn(page, SMALL_FIRMS) : null;
}

export function readConsortiaAllowed(page: Sheet): Found<boolean> | null {
  return page.text.includes('联合体') ? answerIn(page, CONSORTIA) : null;
}

const ABOUT_OTHER_THINGS =
  /业绩|保证金|制造商|借用|预选库|失信|信用|不良|黑名单|异常名录|人民银行|社保|情形之一|企业声明函/;
const BRANCH_REFUSED =
  /(?:不接受|不允许|拒绝|不得以|谢绝)(?![^,]{0,12}(?:同一|两家|多家|总公司|集团))[^;]{0,24}(?:分公司|分支机构)(?![^,]{0,6}同时)|(?:分公司|分支机构)(?:[^,]{0,8}不[得能可](?:参[加与]|投标|作为)|投标:[否不])/;
const BRANCH_ADMITTED =
  /(?:允许|接受|[如若]果?[^,]{0,14}[为是以]|[为是]|或其?|授权[^,]{0,4}的)[^,()]{0,6}\(?(?:或其)?(?:分公司|分支机构|分所)|(?:分公司|分支机构|分所)\)?(?:以[^,]{0,6}名义|名义|可以?|[如若])?(?:参[加与]|投标|响应|应答|报价|磋商)|(?:总(?:公司|行|所|机构)|上级(?:法人|单位|机构))[^;]{0,16}授权|行业的?[^,]{0,4}分支机构/;
const MUST_HAVE_BRANCH =
  /(?:设有|具有|设立|设置|成立)(?:[^,或]{0,16}|独立法人或)(?:分公司|分支机构)(?!\(?[^,]{0,12}名义)|(?:采购|招标)人[为:]|代理/;

/** Whether a branch may bid. Having to keep a local branch, or a branch's credit record, says nothing of that. */
export function readBranchAllowed(page: Sheet, clauses: Clause[]): Found<boolean> | null {
  if (!BRANCH.test(page.text)) return null;
  const about = clauses.filter(
    ({ text }) => BRANCH.test(text) && !ABOUT_OTHER_THINGS.test(text) && !/^□|不同分支/.test(text),
  );
  for (const { start, end, text } of about) {
    const isAdmitted = BRANCH_ADMITTED.test(text) && (!MUST_HAVE_BRANCH.test(text) || /授权/.test(text));
    const isRefused = BRANCH_REFUSED.test(text) && !/未[经获取]|无[^,]{0,4}授权|除外/.test(text);
    if (isRefused || isAdmitted) return { start, end, value: !isRefused };
  }
  return null;
}

const NOT_ASKED = /(?:无[需须]|不(?:要求|需要?|得将|强制))[^,]{0,16}授权/;

export function readMakerAuthorisation(eligibility: Clause[]): Found<boolean> | null {
  const clause = eligibility.find(
    ({ text }) =>
      AUTHORISATION.test(text.replace(/(?:法定代表人|法人|总公司|负责人)(?:委托[^,]{0,4})?的?(?:代理)?授权/g, '')) &&
      !/^□|得\d+分/.test(text),
  );
  return clause ? { start: clause.start, end: clause.end, value: !NOT_ASKED.test(clause.text) } : null;
}
