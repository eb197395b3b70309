import type { Json } from '@/lib/backend/platform/core/json';
import type { ProjectState } from '@/lib/domain/project-stages';
import type { Instant, StatedTime } from '@/lib/domain/time';
import type { Clues } from '@/lib/backend/records/linking/clues';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** A notice's project is `notices.projectId`. */
    projects: {
      /** The id of its first notice. Any id that it ever had still finds it, through `findProjectId`. */
      id: string;
      state: ProjectState | null;
      bidDeadline: StatedTime | null;
      round: number;
      retenderOfId: string | null;
      planId: string | null;
      /** Stands for its notices and ties, so that a project that came out the same is not written again. */
      signature: string;
    };
    linkClues: { noticeId: string; clues: Json<Clues> };
    linkKeys: { key: number; noticeId: string };
    /** What staff decided: notices with one pin are one project, and those with different pins never are. */
    linkPins: { noticeId: string; pin: string; decisionId: string; userId: string | null; createdAt: Instant };
    /** The ids of deleted notices whose project lives on. */
    projectAliases: { id: string; noticeId: string };
  }
}
