/** What may stand between two runs of text, weakest first. */
const GAPS = ['', ' ', '\n', '\t', '\n'] as const;

export const Gap = { none: 0, blank: 1, paragraph: 2, cell: 3, row: 4 } as const;

const BLANKS = /\s+/g;
const UNTIDY = /\s(?:(?<! )| )/;

/** Gathers text so that each run of blanks and breaks leaves only its strongest, and none stands at either end. */
export class TextWriter {
  text = '';
  private gap: number = Gap.none;

  separate(gap: number): void {
    if (gap > this.gap) this.gap = gap;
  }

  /** Adds a run of text, and gives the offset where it starts: null when it was all blank. */
  write(run: string): number | null {
    const trimmed = run.trim();
    if (run.charCodeAt(0) !== trimmed.charCodeAt(0)) this.separate(Gap.blank);
    if (!trimmed) return null;
    if (this.text) this.text += GAPS[this.gap];
    const start = this.text.length;
    this.text += UNTIDY.test(trimmed) ? trimmed.replace(BLANKS, ' ') : trimmed;
    this.gap = run.charCodeAt(run.length - 1) === trimmed.charCodeAt(trimmed.length - 1) ? Gap.none : Gap.blank;
    return start;
  }
}
