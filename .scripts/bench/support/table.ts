import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { meets, report, shown, type Target } from './figures';

interface Aim {
  work: string;
  beside: string;
  asked: Target;
}

const PAGE_RATE = { beside: '0.1.0', asked: { atLeast: 2.5 } };

/** The headline rows, in their order. Each figure is a ratio to what it stands beside, or else has its own unit. */
const AIMS = {
  notice: { work: 'Notice pages a second', ...PAGE_RATE },
  list: { work: 'List pages a second', ...PAGE_RATE },
  home: { work: 'Home pages a second', ...PAGE_RATE },
  search: { work: 'Search over HTTP', beside: 'Meilisearch', asked: { atMost: 1 } },
  searchMisses: { work: 'Queries that miss a hit', beside: 'Meilisearch', asked: { atMost: 0 } },
  importBesidePeer: { work: 'Notices imported a second', beside: 'Meilisearch', asked: { atLeast: 1 } },
  importBesideRelease: { work: 'Notices imported a second', beside: '0.1.0', asked: { atLeast: 2 } },
  importLate: { work: 'The same in the large store', beside: 'an empty one', asked: { atLeast: 0.7 } },
  crowd: { work: '200 users: 95th percentile, in seconds', beside: '', asked: { atMost: 0.5 } },
  pageGrowth: { work: 'The page that slows most in the large store', beside: 'at 100,000', asked: { atMost: 2 } },
  slowestPage: { work: 'The slowest page there, in seconds', beside: '', asked: { atMost: 0.3 } },
  postgres: { work: 'A common word there, on PostgreSQL', beside: 'SQLite', asked: { atMost: 3 } },
  script: { work: 'Script on a phone, in KB', beside: '', asked: { atMost: 250 } },
} satisfies Record<string, Aim>;

export type Row = keyof typeof AIMS;

export interface Measured {
  row: Row;
  figure: number;
  ours: string;
  theirs: string;
}

/** Each benchmark is a process of its own, so they meet in a file. `bench.mjs` empties it first. */
export const MEASURED_FILE = path.join(process.cwd(), 'node_modules/.cache/bench/measured.jsonl');

/** Reports a figure, and keeps it for the table. `ours` and `theirs` are what it was made from, as text. */
export function headline(row: Row, figure: number, ours: string, theirs = ''): void {
  const { work, beside, asked } = AIMS[row];
  report(`${work}: ${ours}${beside && `, ${beside} ${theirs}`}`, figure, asked);
  appendFileSync(MEASURED_FILE, `${JSON.stringify({ row, figure, ours, theirs } satisfies Measured)}\n`);
}

/** As Markdown, for docs/performance.md. */
export function tableOf(measured: Measured[]): string {
  const rows = Object.entries<Aim>(AIMS).map(([name, { work, beside, asked }]) => {
    const wanted = 'atMost' in asked ? `at most ${asked.atMost}` : `at least ${asked.atLeast}`;
    const found = measured.find(({ row }) => row === name);
    if (!found) return [work, '', beside, '', `${wanted}: not measured`];
    const { ours, theirs, figure } = found;
    const verdict = meets(figure, asked) ? 'met' : '**MISSED**';
    return [work, ours, beside && `${theirs} (${beside})`, shown(figure), `${wanted}: ${verdict}`];
  });
  const head = ['Work', 'Ours', 'Beside', 'Figure', 'Target'];
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
