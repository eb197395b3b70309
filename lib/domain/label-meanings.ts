/** The facts that an administrator can say a portal's label stands for. */
export const TAUGHT_FACTS = [
  'winners',
  'buyer',
  'agency',
  'budget',
  'awardAmount',
  'projectNo',
  'bidDeadline',
  'documentDeadline',
] as const;

export type TaughtFact = (typeof TAUGHT_FACTS)[number];

/** `nothing` only takes a label off the list of those not understood. */
export type LabelMeaning = TaughtFact | 'nothing';

/** What can be taught: a label as the reader sees it, in Chinese characters alone. */
export const LABEL_WORDS = /^[\u4e00-\u9fff]{2,12}$/;
