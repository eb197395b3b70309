import { spawnSync } from 'node:child_process';
import { createWriteStream, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { compiledFile } from '@/lib/backend/platform/core/package-root';
import { writeXlsx, type SheetColumn } from '@/lib/backend/formats/sheet-writer';
import { hasShared, realNoticeFiles } from '@/lib/backend/testing/real-data';

const ROWS = 200_000;
const MOST_MEGABYTES = 400;
const REPORT_USAGE = `if (require('worker_threads').isMainThread)
  process.on('exit', () => require('fs').writeSync(3, JSON.stringify(process.resourceUsage())));`;

const COLUMNS: SheetColumn<number>[] = [
  {
    header: '标题',
    value: (row) => `青岚市第${row}批政务云扩容项目中标公告`,
    link: (row) => `https://portal.example/${row}`,
  },
  { header: '发布时间', kind: 'time', value: () => '2026-03-09' },
  { header: '采购人', value: (row) => `青岚市第${row % 900}中学` },
  { header: '中标金额（万元）', kind: 'money', value: (row) => row / 100 },
];

function report(label: string, { maxRSS, userCPUTime, systemCPUTime }: NodeJS.ResourceUsage): void {
  const megabytes = Math.round(maxRSS / 1024);
  console.log(
    `${label}: ${megabytes} MB at most, ${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s of processor time`,
  );
  if (megabytes > MOST_MEGABYTES) process.exitCode = 1;
}

function measure(label: string, folder: string, args: string[]): void {
  const hook = path.join(folder, 'usage.cjs');
  writeFileSync(hook, REPORT_USAGE);
  const { output, status } = spawnSync(process.execPath, ['--require', hook, compiledFile('cli'), ...args], {
    env: { ...process.env, WORKBENCH_DATA: folder, DATABASE_URL: '' },
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`${label}: exit code ${status}`);
  report(label, JSON.parse(String(output[3])) as NodeJS.ResourceUsage);
}

function* counting(): Generator<number> {
  for (let row = 1; row <= ROWS; row++) yield row;
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'workbench-bench-'));
  const workbook = path.join(folder, 'rows.xlsx');
  try {
    await pipeline(writeXlsx({ name: '标讯', columns: COLUMNS, rows: counting() }), createWriteStream(workbook));
    report(`Writing ${ROWS} rows as xlsx`, process.resourceUsage());
    measure('Reading them with `extract`', folder, ['extract', workbook]);
    if (hasShared) measure('Importing the real notices', folder, ['import', ...realNoticeFiles()]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
