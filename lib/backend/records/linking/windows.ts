/** How many days may lie between two notices for each kind of tie. */
export const WITHIN = {
  /** A buyer ends a failed round and calls again. */
  recall: 1,
  /** Another site publishes the same notice. */
  repost: 3,
  /** A project's awards, lot after lot. */
  furtherAward: 15,
  /** An intention or a call is published once more. */
  repeat: 30,
  /** The same name under a number of another scheme. */
  renumbered: 60,
  /** From a prequalification to its call. */
  prequalified: 90,
  /** The same result again, after an objection. */
  repeatedResult: 120,
  /** How long a project may have been silent for a name alone to continue it. Yearly purchases lie further apart. */
  quiet: 180,
  /** From an intention to its call. */
  plan: 300,
  sameName: 365,
  sameNumber: 730,
} as const;
