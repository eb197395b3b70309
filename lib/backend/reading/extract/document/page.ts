import { type TaughtLabel, USUAL_LABELS } from '../labels/taught';
import type { Grid } from './grid';
import { isTenderDocument } from './is-tender';
import type { Document, Range, Table } from './model';
import { Break, Sheet } from './sheet';
import { gridsOfTables } from './table-grids';
import { gridsOfText } from './text-grids';

/** A label, up to where its value starts. */
export interface Label extends Range {
  /** The label's words and bracketed notes. */
  text: string;
  /** What ties it to its value: a colon, a verb such as 为, the edge of a cell or line, or nothing. */
  joint: 'colon' | 'verb' | 'edge' | 'none';
}

/** A bracket that holds a sum and leads to no value is a statement of its own, not a note. */
const NOTE = '\\((?![^()]{0,26}\\d万?元[^()]{0,8}\\)[,。;])[^()]{0,44}\\)';

/** A pattern for `Page.labels`: the words, then any notes in brackets, then the joint. */
export function labelPattern(words: string): RegExp {
  return new RegExp(`((?:${words})(?:${NOTE}){0,2})(?:[\\]】]|\\)(?=[:为]))?([为是]?:|[为是])?`, 'g');
}

/** A tender document's scoring may stand anywhere, so far more of it is read. */
const READ_OF_TENDER = 960_000;
const IN_A_NOTE = /^[^(]*\)|^\(/;
const MOST_TAUGHT = 200;
const LONGEST_HEADING = 30;
const SUMMARY = /(?:公告概要|公告信息|采购项目名称)[^]{0,400}?行政区域[^]{0,20}公告时间/;
const SUMMARY_END = /代理机构联系方式|采购单位联系方式/g;

/** A body ready for the rules: its text, its label-value pairs and its tables. */
export class Page extends Sheet {
  readonly grids: Grid[];
  readonly tables: Table[];
  readonly isTender: boolean;
  /** The table of key facts that 中国政府采购网 puts above a body. It is typed in apart, and is wrong more often. */
  private readonly summary: Range | null;
  /** For each place in a column's heading, the column's first cell. */
  private readonly underHeading = new Map<number, Range | undefined>();

  /** Where labels that an administrator has explained stand, each with the usual wording in place of its own. */
  readonly taught: Label[];

  constructor(document: Document, taught: TaughtLabel[] = []) {
    const isTender = isTenderDocument(document);
    super(document.text, isTender ? READ_OF_TENDER : undefined);
    this.isTender = isTender;
    this.tables = document.tables;
    this.grids = document.tables.length > 0 ? gridsOfTables(this, document.tables) : gridsOfText(this);
    this.summary = this.findSummary(document);
    for (const { headings, rows, looseRows } of this.grids) {
      const [first = []] = rows;
      headings.forEach(({ start, end, column }, place) => {
        const isSure = !looseRows.has(first) || column === 'code' || column === 'party';
        for (let at = start; at < Math.min(end, start + LONGEST_HEADING); at++)
          this.underHeading.set(at, isSure ? first[place] : undefined);
      });
    }
    this.taught = taught
      .flatMap(({ label, fact }) =>
        this.labelsAsWritten(labelPattern(label), false)
          .filter(({ joint }) => joint !== 'none')
          .map((each) => ({ ...each, text: each.text.replace(label, USUAL_LABELS[fact]) })),
      )
      .slice(0, MOST_TAUGHT);
  }

  /** Like `labels`, for a fact with one value: a column's heading also counts, and leads to the column's first cell. */
  fields(pattern: RegExp): Label[] {
    return this.labels(pattern, true);
  }

  /**
   * Every place where a pattern's words stand, except as the heading of a column. Qualifiers may have run on from the
   * line above, so a label starts at the last line break after which `standsAlone` accepts the rest.
   */
  labels(pattern: RegExp, withColumns = false, standsAlone?: (rest: string) => boolean): Label[] {
    const written = this.labelsAsWritten(pattern, withColumns, standsAlone);
    if (this.taught.length === 0) return written;
    const fitting = this.taught.filter(({ text }) => new RegExp(pattern.source).exec(`${text}:`)?.[1] === text);
    const isFree = (label: Label): boolean =>
      this.taught.every(({ start, end }) => label.end <= start || label.start >= end);
    return [...written.filter(isFree), ...fitting.map((each) => ({ ...each }))].sort((a, b) => a.start - b.start);
  }

  private labelsAsWritten(pattern: RegExp, withColumns: boolean, standsAlone?: (rest: string) => boolean): Label[] {
    const labels: Label[] = [];
    for (const { index, 0: whole, 1: words = '', 2: tie } of this.matches(pattern)) {
      const end = index + whole.length;
      const startsAt = (at: number): boolean =>
        this.breakBefore(index + at) >= Break.line &&
        !IN_A_NOTE.test(words.slice(at)) &&
        !!standsAlone?.(words.slice(at));
      let cut = standsAlone ? words.length - 1 : 0;
      while (cut > 0 && !startsAt(cut)) cut--;
      const [start, text] = [index + cut, words.slice(cut)];
      if (this.underHeading.has(start)) {
        const cell = withColumns && this.breakBefore(end) ? this.underHeading.get(start) : undefined;
        if (cell && cell.end > cell.start) labels.push({ start: cell.start, end: cell.start, text, joint: 'edge' });
        continue;
      }
      const atEdge = this.breakBefore(end) >= (this.breakBefore(start) ? Break.blank : Break.cell);
      const joint = tie ? (tie.endsWith(':') ? 'colon' : 'verb') : atEdge ? 'edge' : 'none';
      labels.push({ start, end: this.text[end] === ' ' ? end + 1 : end, text, joint });
    }
    return labels;
  }

  inSummary(at: number): boolean {
    return this.summary !== null && at >= this.summary.start && at < this.summary.end;
  }

  private findSummary({ tables }: Document): Range | null {
    const start = SUMMARY.exec(this.text.slice(0, 1500))?.index;
    if (start === undefined) return null;
    const table = tables
      .slice(0, 5)
      .map((each) => this.rangeOf(each))
      .find(({ end }) => end > start + 20);
    const end = table?.end ?? this.matches(SUMMARY_END).find(({ index }) => index > start)?.index;
    return end === undefined ? null : { start, end };
  }
}
