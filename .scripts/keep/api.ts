import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { breakingChanges } from '@/lib/backend/main/release/testing/breaking-changes';
import { currentApi, KEPT, keptApis } from '@/lib/backend/main/release/testing/snapshot';
import { version } from '@/package.json';

/** Writes this version's OpenAPI file with a line for each path, so that a diff shows which calls changed. */
export function run(): void {
  const api = currentApi();
  for (const kept of keptApis()) {
    for (const change of breakingChanges(kept.api, api)) console.log(`Breaks ${kept.name}: ${change}`);
  }
  const { paths, ...rest } = api;
  const lines = Object.entries(paths).map(([address, calls]) => `${JSON.stringify(address)}:${JSON.stringify(calls)}`);
  const target = path.join(KEPT, `openapi-${version}.json`);
  writeFileSync(target, `${JSON.stringify(rest).slice(0, -1)},"paths":{\n${lines.sort().join(',\n')}\n}}\n`);
  console.log(`Wrote ${target}`);
}
