import type { Generated } from 'kysely';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Decision, PursuitStage, Reason } from '@/lib/domain/pursuits';
import type { Instant, StatedTime } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import type { Fen } from '@/lib/domain/money';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** A key project: one user's work on one project. Several users may each have their own. */
    pursuits: {
      id: string;
      ownerId: string;
      /** The notice that was followed. It is no foreign key, so that undoing an import loses nobody's notes. */
      noticeId: string;
      /** For when that notice is gone. */
      title: string;
      stage: PursuitStage;
      /** While it is pending: the decision that was asked for, and the stage that a refusal returns to. */
      proposal: Decision | null;
      formerStage: PursuitStage | null;
      reason: Reason | null;
      /** What we mean to bid, or did. */
      price: Fen | null;
      nextStep: string | null;
      nextStepOn: string | null;
      /** Until its owner acts on a hand-on: the day by which they should. */
      answerBy: string | null;
      handedById: string | null;
      /** The dates as the owner last heard them. Screens read the project's own. */
      toldBidDeadline: StatedTime | null;
      toldDocumentDeadline: StatedTime | null;
      toldBondDeadline: StatedTime | null;
      toldSiteVisit: StatedTime | null;
      toldQuestionDeadline: StatedTime | null;
      /** Rises when a date moves, which makes calendars take the new one. */
      calendarSequence: number;
      /** Rises with every edit. An edit names the version that it was made on. */
      version: number;
      /** With either of these two it is set aside, whole, until it is followed again or its project is split off. */
      unfollowedAt: Instant | null;
      joinedToId: string | null;
      /** The joined key project whose next step this one shows, until the owner plans another. */
      nextStepFromId: string | null;
      createdAt: Instant;
      stagedAt: Instant;
      updatedAt: Instant;
    };
    /** Notes, and all that happened. Rows are only ever added. */
    pursuitEvents: {
      id: Generated<number>;
      pursuitId: string;
      /** Null for news from the notices. */
      userId: string | null;
      what: Json<Wording>;
      reason: Reason | null;
      note: string | null;
      noticeId: string | null;
      createdAt: Instant;
    };
    /** What the team did with a row of the checklist. The rows themselves come from the call. */
    checklistRows: {
      pursuitId: string;
      key: string;
      assigneeId: string | null;
      doneById: string | null;
      doneAt: Instant | null;
    };
    pursuitReminders: { pursuitId: string; reminder: string };
  }
}
