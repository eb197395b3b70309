import { REVISIONS } from '@/lib/backend/reading/titles/stage-words';
import { parseChineseNumber } from '@/lib/domain/parse-money';
import type { Stage } from '@/lib/domain/project-stages';

/** What a notice says about the ones before it. */
export interface Revision {
  /** 2 for a 第二次更正. */
  revision: number | null;
  /** The days that a correction's body names, old and new, as `YYYY-MM-DD`. */
  quotes: string[];
  /** `undated` puts the date off and gives no other, in its body alone. */
  pause: 'suspends' | 'undated' | 'resumes' | null;
}

const MOST_QUOTES = 20;
const COUNT = '([一二三四五六七八九十]|\\d{1,2})';
const REVISION = `(?:${REVISIONS.join('|')}|补充)`;
const COUNTED = new RegExp(
  `${COUNT}次\\)?${REVISION}|${REVISION}(?:事项)?(?:公告|通知)?\\(?第?${COUNT}(?:次|号|\\)|$)`,
);
const DAYS = /(20\d\d)[年./-](\d{1,2})[月./-](\d{1,2})/g;

const RESUMES = /恢复(?:采购|招标|开标|招投标|交易)?(?:活动)?的?(?:公告|通知)|(?:解除|取消|结束)暂停|暂停(?:解除|结束)/;
const RESUMES_IN_BODY = /现(?:予以|决定)?恢复/;
const SUSPENDS = /暂[停缓]|中止/;
const PUT_OFF =
  /(?:开标|开启|截止|截标|会议|项目|活动).{0,20}(?:取消|暂[停缓]|延[期后迟]|推迟).{0,40}(?:另行(?:通知|公告|发布|确定)|待定)/;

const HALTS = /(?:现|决定|本项目|予以|因故)(?:暂[停缓]|中止)(?:$|,|本?项目|本次|采购|招标|开标)/;

/** 中止 ends a purchase, unless its notice looks forward to going on. */
export function isHalt(title: string, text: string): boolean {
  return title.includes('中止') && /恢复|暂[停缓]|时间另行/.test(text) && !/终止|重新/.test(title + text);
}

/** Forms warn that a date will be announced if it is ever put off. */
function isPutOff(text: string): boolean {
  return text
    .split(/[。;]/)
    .some(
      (sentence) =>
        (PUT_OFF.test(sentence) || HALTS.test(sentence)) &&
        !/如|若|是否|不[再予]?(?:延|推迟|取消|暂)/.test(sentence.replace(/如下/g, '')),
    );
}

export function revisionOf(writtenTitle: string, writtenText: string, stage: Stage): Revision {
  const title = writtenTitle.normalize('NFKC');
  if (stage !== 'correction') {
    // Some exchanges flag the call itself.
    const isFlagged = stage === 'tender' && /[[【(]已?暂停中?[\]】)]/.test(title);
    return { revision: null, quotes: [], pause: isFlagged ? 'suspends' : null };
  }
  const text = writtenText.normalize('NFKC').replace(/\s+/g, '');
  const count = COUNTED.exec(title)?.slice(1).find(Boolean);
  const days = [...text.matchAll(DAYS)].map(([, ...parts]) => parts.map((part) => part.padStart(2, '0')).join('-'));
  return {
    revision: count ? Number(count) || parseChineseNumber(count) : null,
    quotes: [...new Set(days)].slice(0, MOST_QUOTES),
    pause:
      RESUMES.test(title) || RESUMES_IN_BODY.test(text)
        ? 'resumes'
        : SUSPENDS.test(title)
          ? 'suspends'
          : isPutOff(text)
            ? 'undated'
            : null,
  };
}
