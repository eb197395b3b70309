import { TYPE, type NoticeType } from './notice-types';

/** The steps of a project, in the order that notices of one day are taken to have. */
export const STAGES = [
  'intention',
  'other',
  'tender',
  'correction',
  'candidates',
  'award',
  'termination',
  'contract',
] as const;

export type Stage = (typeof STAGES)[number];

/** How far a project has come. `closed` is a call for bids whose deadline has passed, with no result yet. */
export const PROJECT_STATES = [
  'planned',
  'bidding',
  'suspended',
  'closed',
  'candidates',
  'awarded',
  'contracted',
  'terminated',
] as const;

export type ProjectState = (typeof PROJECT_STATES)[number];

const TYPES: Record<Stage, NoticeType[]> = {
  intention: [TYPE.disclosure, TYPE.intention],
  other: [TYPE.other],
  tender: [
    TYPE.prequalification,
    TYPE.tender,
    TYPE.openTender,
    TYPE.consultation,
    TYPE.negotiation,
    TYPE.comparison,
    TYPE.singleSource,
  ],
  correction: [TYPE.amendment, TYPE.correction, TYPE.clarification],
  candidates: [TYPE.candidates],
  award: [TYPE.result, TYPE.award, TYPE.singleSourceResult, TYPE.mall],
  termination: [TYPE.termination],
  contract: [TYPE.contract],
};

/** What invites bids. The family of 200 also holds other announcements, and that of 400 a result. */
export const CALL_TYPES = TYPES.tender;

export function stageOf(type: NoticeType | null): Stage {
  return STAGES.find((stage) => type !== null && TYPES[stage].includes(type)) ?? 'other';
}
