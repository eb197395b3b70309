import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';

/** 0.1.0. */
const COMMIT = 'd3b76f3';

const commandIn = (root: string): string => path.resolve(root, '.scripts/workbench.cjs');

export const OUR_COMMAND = commandIn(PACKAGE_ROOT);

/** The `workbench` of the release, which is built at first need: outside the project, whose packages it must not find. */
export function releaseCommand(): string {
  if (process.env.BENCH_BESIDE) return commandIn(process.env.BENCH_BESIDE);
  const folder = path.join(tmpdir(), `tender-workbench-${COMMIT}`);
  if (!existsSync(path.join(folder, 'package.json'))) {
    mkdirSync(folder, { recursive: true });
    const input = execFileSync('git', ['archive', COMMIT], { cwd: PACKAGE_ROOT, maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: folder, input });
  }
  execFileSync('npm', ['run', '-s', 'build'], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  return commandIn(folder);
}
