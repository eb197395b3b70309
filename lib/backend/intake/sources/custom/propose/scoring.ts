const NOTICE_WORDS = /公告|公示|招标|采购|中标|成交|询价|询比|磋商|谈判|比选|项目|工程|tender|procure/i;

export const share = <Value>(values: Value[], test: (value: Value) => unknown): number =>
  values.length === 0 ? 0 : values.filter(test).length / values.length;

export const distinctShare = (values: (string | undefined)[]): number =>
  new Set(values.filter(Boolean)).size / Math.max(values.length, 1);

/** The candidate with the highest score above zero; of equals, the first. */
export function best<Candidate>(
  candidates: Iterable<Candidate>,
  score: (candidate: Candidate) => number,
): Candidate | undefined {
  let leader: { candidate?: Candidate; points: number } = { points: 0 };
  for (const candidate of candidates) {
    const points = score(candidate);
    if (points > leader.points) leader = { candidate, points };
  }
  return leader.candidate;
}

/** From 0 to 1: how much a column reads like the titles of notices, rather than menus, news, names or summaries. */
export function titleLikeness(values: (string | undefined)[]): number {
  const isTitle = (value = ''): boolean =>
    value.length >= 6 &&
    value.length <= 150 &&
    /\p{L}{2}/u.test(value) &&
    !/[。]$|^\S*\/\S*\.\w+$|^[\w=+/-]+$/.test(value);
  const wording =
    0.3 +
    0.6 * share(values, (value) => NOTICE_WORDS.test(value ?? '')) +
    0.1 * share(values, (value) => /(?:公告|公示)$/.test(value ?? ''));
  return share(values, isTitle) * Math.sqrt(distinctShare(values)) * wording ** 2;
}

const OTHER_DATES = /截止|开标|结束|开始|更新|end|dead|open|close|expire|back|start|update|modif/i;
const PUBLICATION = /发布|公告(?:时间|日期)|pub|release|issue|infodate|webdate/i;

export interface DateColumn {
  pick: string;
  label: string;
  dates: (string | undefined)[];
}

/** Which of a list's dates is that of publication: by its label, else the earliest, and of equals the one with hours. */
export function publicationColumn(columns: DateColumn[]): string {
  const days = ({ dates }: DateColumn): string => dates.filter(Boolean).sort()[dates.length >> 1]?.slice(0, 10) ?? '';
  const filled = columns.filter(
    ({ dates, label }) => share(dates, Boolean) >= 0.8 && (PUBLICATION.test(label) || !OTHER_DATES.test(label)),
  );
  const day = filled.filter(({ label }) => PUBLICATION.test(label)).map(days)[0] ?? filled.map(days).sort()[0];
  const ofThatDay = filled.filter((column) => days(column) === day);
  return (
    best(
      ofThatDay,
      ({ dates, label }) => 1 + share(dates, (date) => date?.includes(':')) + (PUBLICATION.test(label) ? 0.5 : 0),
    )?.pick ?? ''
  );
}

export const REGION_LABEL = /地区|地域|区域|区划|省份|(?:province|region|area|district|city)(?:name|text)?$/i;
export const BUYER_LABEL = /采购人|采购单位|招标人|招标单位|(?:buyer|purchaser|tenderee)(?:name)?$/i;
