import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';

const TESTS = `
  const { loads } = require('./counted');
  test('shares modules', () => expect(loads).toBe(1));
  test('starts without spies', () => expect(Math.random).not.toHaveProperty('mock'));
  test('leaves a spy', () => void jest.spyOn(Math, 'random'));
  test('is wrong', () => expect<number>(1).toBe(2));
  test('hangs', () => new Promise(() => {}), 10);
  test('throws later', () => new Promise((end) => setTimeout(() => { setTimeout(end); throw new Error('late'); })));`;

const FILES = {
  'counted.ts': 'export const loads: number = (globalThis.loads = (globalThis.loads ?? 0) + 1);',
  'first.test.ts': TESTS,
  'second.test.ts': TESTS,
  'mocking.test.ts': `jest${'.mock'}('./counted', () => ({ loads: 7 }));
    test('mocks', () => expect(require('./counted').loads).toBe(7));`,
};

test('the runner reports each kind of failure at its line, file after file, and still mocks modules', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'workbench-runner-'));
  try {
    for (const [name, source] of Object.entries(FILES)) writeFileSync(path.join(folder, name), source);
    const report = path.join(folder, 'report.json');
    const options = ['--config', '.config/jest.config.mjs', '--roots', folder, '-i', '--json', '--outputFile', report];
    const { status } = spawnSync(process.execPath, [require.resolve('jest/bin/jest'), ...options], {
      cwd: PACKAGE_ROOT,
      env: { ...process.env, TEST_DATABASE_URL: '' },
    });
    const { testResults, numPassedTests } = JSON.parse(readFileSync(report, 'utf8'));
    expect([status, numPassedTests]).toEqual([1, 7]);
    for (const name of ['first.test.ts', 'second.test.ts']) {
      const { assertionResults } = testResults.find((file) => file.name.endsWith(name));
      expect(assertionResults.flatMap(({ failureMessages }) => failureMessages)).toEqual([
        expect.stringContaining(`${name}:6:`),
        expect.stringContaining('Exceeded timeout'),
        expect.stringContaining('late'),
      ]);
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
