import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describeCalls } from '@/lib/backend/admin/codegen/catalogue';
import { writeOpenApi } from '@/lib/backend/admin/codegen/openapi';
import { PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import type { OpenApi } from './breaking-changes';

/** What earlier releases promised: an OpenAPI file and a data folder of each. */
export const KEPT = path.join(PACKAGE_ROOT, 'lib/backend/main/release/kept');

export const keptApis = (): { name: string; api: OpenApi }[] =>
  readdirSync(KEPT)
    .filter((name) => name.endsWith('.json'))
    .map((name) => ({ name, api: JSON.parse(readFileSync(path.join(KEPT, name), 'utf8')) }));

export const currentApi = (calls = describeCalls()): OpenApi => JSON.parse(writeOpenApi(calls, '/workbench/api'));
