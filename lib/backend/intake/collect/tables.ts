import type { Generated, Selectable } from 'kysely';
import type { Attachment, Entry } from '@/lib/backend/intake/sources/model/types';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Flag, Schema } from '@/lib/backend/platform/store/schema';
import type { RunKind, RunStatus } from '@/lib/contract/sources';
import type { Instant, StatedTime } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import type { Trouble } from './trouble';

/** What a run is to read. It is fixed at the start, so that a cursor keeps its meaning. */
export interface Plan {
  feeds: string[];
  /** Read first, where the portal can filter by region. */
  regions: string[];
  /** Whether the whole country follows them. */
  everywhere: boolean;
  from?: string;
  to?: string;
  /** The days that a live run asks for, where the portal caps its queries. */
  recent?: { from: string; to: string };
}

/** A page of one of the plan's walks, each of which is a feed under one filter. */
export interface Place {
  walk: number;
  page: number;
  /** Which province, once a walk has proved too large for one query. */
  part?: number;
}

export interface Cursor extends Place {
  /** Failed tries of this page. */
  tries: number;
  /** The newest publication time that this walk has met. */
  newest?: Instant;
  /** Tells when a portal answers every page number with the same rows. */
  lastPageHash?: string;
  /** Where walks were given up. */
  skipped: Place[];
  /** Where a resumed back-fill goes after this walk, before it moves on. */
  detours: Place[];
  /** Walks given up one after another because the site did not answer. */
  unanswered: number;
}

export interface RunNote {
  level: 'error' | 'warning';
  nature?: Trouble['nature'];
  feed: Wording;
  text: Wording;
}

export interface Habit {
  /** The rows of a full page, and how many of them cannot be read or are dated ahead. */
  rows: number;
  unreadable: number;
  ahead: number;
  titleLength: number;
  /** Of region and buyer, how many the average row has. */
  fields: number;
}

export type Wanted = { kind: 'detail'; entry: Entry } | { kind: 'attachment'; attachment: Attachment; isBody: boolean };

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    sources: {
      /** A built-in source has its portal's code. */
      id: string;
      portal: string;
      /** Null for the portal's own. */
      name: string | null;
      /** Only what differs from the portal's defaults, or the rules of a custom source. */
      settings: Json<Record<string, unknown>>;
      /** Null while it is switched off. */
      enabledAt: Instant | null;
      intervalMinutes: number;
      ourRegionsOnly: Flag;
      withAttachments: Flag;
      nextRunAt: Instant;
      /** Nothing is fetched before this, after the site turned us away or kept failing. */
      restUntil: Instant;
      lastSuccessAt: Instant | null;
      /** These two count failures in a row. */
      failedRuns: number;
      failedDetails: number;
      /** What administrators have been told of, until it is over. */
      problem: Json<Wording> | null;
      createdAt: Instant;
    };
    /** A run has the id of the batch that holds its notices. */
    sourceRuns: {
      id: string;
      sourceId: string;
      kind: RunKind;
      status: RunStatus;
      plan: Json<Plan>;
      cursor: Json<Cursor>;
      dueAt: Instant;
      pages: number;
      listed: number;
      added: number;
      notes: Json<RunNote[]>;
      startedAt: Instant;
      finishedAt: Instant | null;
    };
    /** How far a live walk has been read without a gap, and when it last went through the whole overlap. */
    sourceMarks: { sourceId: string; walk: string; newest: Instant; sweptAt: Instant };
    /** What the first page of each of a source's lists usually looks like. */
    sourceHabits: { sourceId: string; list: string; habit: Json<Habit> };
    /** Every notice that a source has listed. */
    sourceNotices: {
      sourceId: string;
      noticeId: string;
      titleHash: string;
      publishedAt: StatedTime;
      seenAt: Instant;
      /** From publication until we saw it. Null where that says nothing: a first run, a back-fill, a bare date. */
      delayMs: number | null;
    };
    /** Detail pages and attachments that notices still lack. */
    sourceBacklog: {
      id: Generated<number>;
      sourceId: string;
      runId: string;
      noticeId: string;
      kind: Wanted['kind'];
      wanted: Json<Wanted>;
      rank: number;
      tries: number;
      /** Null once it is given up, or while its source is switched off. */
      dueAt: Instant | null;
      error: Json<Wording> | null;
    };
    hosts: { host: string; nextTurnAt: Instant; requests: number };
    robotRules: { origin: string; rules: string; fetchedAt: Instant };
  }
}

export type Source = Selectable<Schema['sources']>;
export type Run = Selectable<Schema['sourceRuns']>;
export type BacklogItem = Selectable<Schema['sourceBacklog']>;
