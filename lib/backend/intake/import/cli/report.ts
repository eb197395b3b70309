import { SingleBar } from 'cli-progress';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Wording } from '@/messages';
import type { Refused } from '../entries';
import type { Place } from '@/lib/backend/formats/tables/source-row';
import type { Question, Survey } from '../findings';
import { sayWarning, type WarningCount } from '../tally';

/** Tells the user about one file, on standard error. Whatever was left out makes the exit code 1. */
export class FileReport {
  private bar?: SingleBar;

  constructor(
    readonly path: string,
    private readonly t: Translate,
  ) {}

  /** The bar draws only on a terminal. */
  startBar(rows: number): void {
    const format = '{bar} {percentage}% | {value}/{total} | {eta_formatted}';
    this.bar = new SingleBar({ format, clearOnComplete: true, etaBuffer: 50 });
    this.bar.start(rows, 0);
  }

  progress(rows: number): void {
    this.bar?.update(rows);
  }

  stopBar(): void {
    this.bar?.stop();
  }

  note({ key, values }: Wording, place?: Place): void {
    this.print(this.t(key, values), place);
  }

  private print(text: string, place?: Place): void {
    const where = [this.path, place?.part, place?.line].filter(Boolean).join(':');
    if (this.bar?.isActive) process.stderr.write('\r\x1b[K');
    // A file's own text must not drive the terminal.
    console.error(`${where}: ${text}`.replace(/\p{Cc}/gu, ' '));
  }

  fail(wording: Wording, place?: Place): void {
    this.note(wording, place);
    process.exitCode = 1;
  }

  refuse({ source, refusal }: Refused): void {
    const reason = this.t(
      refusal.key === 'importing.row.undated' ? 'importing.cli.undated' : refusal.key,
      refusal.values,
    );
    this.fail({ key: 'importing.cli.refused', values: { reason } }, source);
  }

  warn(warnings: WarningCount[], survey: Survey): void {
    for (const warning of warnings) this.print(sayWarning(warning, survey, this.t), warning);
  }

  ask(question: Question, headers: string[]): void {
    if (question.about === 'column') {
      const values = { field: question.field, headers: headers.slice(0, 30).join(', ') };
      return this.fail({ key: 'importing.cli.ask.column', values });
    }
    const { about, column, example } = question;
    this.fail({ key: `importing.cli.ask.${about}`, values: { column, value: example.value } }, example);
  }
}
