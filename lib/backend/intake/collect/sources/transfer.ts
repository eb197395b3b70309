import { z } from 'zod';
import { Failure } from '@/lib/backend/platform/core/failure';
import { storable } from '@/lib/backend/platform/http/input';
import { decodeFile } from '@/lib/backend/platform/core/encoding';
import { findPortal } from '@/lib/backend/intake/sources/portals';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { numeric, optional, text } from '@/lib/contract/fields';
import type { Instant } from '@/lib/domain/time';
import type { Source } from '../tables';
import { allSources } from './area';
import { changeSource } from './change';
import { createSource, switchedOff } from './create';
import { getSource, isBuiltIn, portalOf } from './open';

const MOST_SOURCES = 500;

const described = z.object({
  portal: z.string().refine((code) => findPortal(code) !== undefined),
  /** Absent for a built-in source. */
  name: optional(text(60)),
  settings: z.record(z.string(), z.unknown()).default({}),
  intervalMinutes: optional(numeric(z.int().min(5).max(10_080))),
  ourRegionsOnly: z.boolean().default(false),
  withAttachments: z.boolean().default(true),
  /** Where the file was made. Importing switches nothing on. */
  enabled: z.boolean().default(false),
});

type Described = z.output<typeof described>;

function describe(source: Source): Described {
  return {
    portal: source.portal,
    name: source.name ?? undefined,
    enabled: source.enabledAt !== null,
    intervalMinutes: source.intervalMinutes,
    ourRegionsOnly: source.ourRegionsOnly === 1,
    withAttachments: source.withAttachments === 1,
    settings: fromJson(source.settings),
  };
}

const isUntouched = (source: Source): boolean =>
  isBuiltIn(source) && JSON.stringify(describe(source)) === JSON.stringify(describe(switchedOff(portalOf(source), 0)));

export async function exportSources(db: Db): Promise<string> {
  const sources = (await allSources(db)).filter((source) => !isUntouched(source)).map(describe);
  return `${JSON.stringify({ sources }, null, 2)}\n`;
}

function entriesOf(bytes: Uint8Array): unknown[] {
  try {
    const file = z.object({ sources: z.array(z.unknown()).max(MOST_SOURCES) });
    return file.parse(JSON.parse(decodeFile(bytes), (_key, value: unknown) => storable(value))).sources;
  } catch (error) {
    if (error instanceof SyntaxError) {
      throw new Failure('badInput', { key: 'collect.transfer.badJson', values: { reason: error.message } }, 'file');
    }
    throw new Failure('badInput', { key: 'collect.transfer.notSources', values: { most: MOST_SOURCES } }, 'file');
  }
}

function checked(entry: unknown, index: number): Described {
  const refusal = (path: PropertyKey[] = []): Failure => {
    const field = String(path[path[0] === 'settings' ? 1 : 0] ?? path[0] ?? 'portal');
    return new Failure('badInput', { key: 'collect.transfer.badSource', values: { place: index + 1, field } }, 'file');
  };
  const { data, error } = described.safeParse(entry);
  if (!data) throw refusal(error.issues[0]?.path);
  const portal = portalOf(data);
  if (!data.name && !portal.defaultBaseUrl) throw refusal(['name']);
  const issue = portal.settings.safeParse(data.settings).error?.issues[0];
  if (issue) throw refusal(['settings', ...issue.path]);
  return data;
}

/** Sources with the same portal and name are changed, and others added. `wereOn` are those that the file had on. */
export async function importSources(
  db: Db,
  bytes: Uint8Array,
  now: Instant,
): Promise<{ added: number; changed: number; wereOn: string[] }> {
  const given = entriesOf(bytes).map(checked);
  return db.transaction().execute(async (tx) => {
    const outcome = { added: 0, changed: 0, wereOn: [] as string[] };
    const unmatched = await allSources(tx);
    for (const { portal, name = null, settings, intervalMinutes, ...flags } of given) {
      // Two sources may share a name, so each is matched only once.
      const at = unmatched.findIndex((source) => source.portal === portal && source.name === name);
      const known = at < 0 ? undefined : unmatched.splice(at, 1)[0];
      const id = known?.id ?? (name ? await createSource(tx, { portal, name, settings }, now) : portal);
      await changeSource(tx, await getSource(tx, id), {
        ...{ settings, intervalMinutes },
        ourRegionsOnly: flags.ourRegionsOnly ? 1 : 0,
        withAttachments: flags.withAttachments ? 1 : 0,
      });
      outcome[known ? 'changed' : 'added']++;
      if (flags.enabled) outcome.wereOn.push(id);
    }
    return outcome;
  });
}
