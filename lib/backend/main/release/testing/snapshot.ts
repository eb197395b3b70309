import path from 'node:path';
import { describeCalls } from '@/lib/backend/admin/codegen/catalogue';
import { writeOpenApi } from '@/lib/backend/admin/codegen/openapi';
import { PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import type { OpenApi } from './breaking-changes';

/** What earlier releases promised: the OpenAPI file, and a data folder of each. */
export const KEPT = path.join(PACKAGE_ROOT, 'lib/backend/main/release/kept');

export const SNAPSHOT = path.join(KEPT, 'openapi.json');

export const currentApi = (calls = describeCalls()): OpenApi => JSON.parse(writeOpenApi(calls, '/workbench/api'));
