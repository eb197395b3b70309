/** A round code heads a family, and is also the type of a notice that says no more. */
export const TYPE = {
  prequalification: 100,
  tender: 200,
  openTender: 201,
  consultation: 202,
  negotiation: 203,
  comparison: 204,
  other: 205,
  result: 300,
  candidates: 301,
  award: 302,
  termination: 303,
  singleSource: 400,
  singleSourceResult: 401,
  amendment: 500,
  correction: 501,
  clarification: 502,
  disclosure: 600,
  intention: 601,
  mall: 700,
  contract: 800,
} as const;

export type NoticeType = (typeof TYPE)[keyof typeof TYPE];

export const NOTICE_TYPES: readonly NoticeType[] = Object.values(TYPE);

/** The round code that a type sits under: 200 for 202. */
export function familyOf(type: NoticeType): NoticeType {
  return (type - (type % 100)) as NoticeType;
}

/** The codes that a filter on `type` matches: itself and, for a round code, those under it. */
export function typesUnder(type: NoticeType): NoticeType[] {
  return NOTICE_TYPES.filter((code) => code === type || familyOf(code) === type);
}
