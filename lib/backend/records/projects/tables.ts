import type { Json } from '@/lib/backend/platform/core/json';
import type { ProjectState } from '@/lib/domain/project-stages';
import type { Instant } from '@/lib/domain/time';
import type { Clues } from '@/lib/backend/records/linking/clues';
import type { Terms } from '@/lib/backend/records/linking/present/terms';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** A notice's project is `notices.projectId`. */
    projects: Terms & {
      /** The id of its first notice. Any id that it ever had still finds it, through `findProjectId`. */
      id: string;
      state: ProjectState | null;
      buyer: string | null;
      round: number;
      retenderOfId: string | null;
      planId: string | null;
      /** Stands for its notices and ties, so that a project that came out the same is not written again. */
      signature: string;
    };
    /** The lots of a project that has several to bid on. The project's own dates are those of the last to close. */
    projectLots: Terms & {
      projectId: string;
      position: number;
      lot: string | null;
      noticeId: string;
      state: ProjectState;
    };
    linkClues: { sortKey: number; clues: Json<Clues> };
    linkKeys: { key: number; sortKey: number };
    /** What staff decided: notices with one pin are one project, and those with different pins never are. */
    linkPins: { noticeId: string; pin: string; decisionId: string; userId: string | null; createdAt: Instant };
    /** The ids of deleted notices whose project lives on. */
    projectAliases: { id: string; noticeId: string };
  }
}
