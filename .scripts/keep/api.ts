import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { breakingChanges, type OpenApi } from '@/lib/backend/main/release/testing/breaking-changes';
import { currentApi, KEPT, SNAPSHOT } from '@/lib/backend/main/release/testing/snapshot';

/** Writes the OpenAPI snapshot with a line for each path, so that a diff shows which calls changed. */
export function run(): void {
  const api = currentApi();
  const before = existsSync(SNAPSHOT) ? (JSON.parse(readFileSync(SNAPSHOT, 'utf8')) as OpenApi) : api;
  for (const change of breakingChanges(before, api)) console.log(`Breaks ${change}`);
  const { paths, ...rest } = api;
  const lines = Object.entries(paths).map(([path, calls]) => `${JSON.stringify(path)}:${JSON.stringify(calls)}`);
  mkdirSync(KEPT, { recursive: true });
  writeFileSync(SNAPSHOT, `${JSON.stringify(rest).slice(0, -1)},"paths":{\n${lines.sort().join(',\n')}\n}}\n`);
  console.log(`Wrote ${SNAPSHOT}`);
}
