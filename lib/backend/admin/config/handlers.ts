import { z } from 'zod';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Handlers } from '@/lib/backend/access/handler';
import { validate } from '@/lib/backend/platform/http/input';
import type { Services } from '@/lib/backend/platform/services';
import type { configCalls, ConfigEntryView } from '@/lib/contract/config';
import type { ConfigGroup } from '@/lib/backend/platform/config/entries';
import { readEntries, resetConfig, writeConfig, type EntryState } from '@/lib/backend/platform/config/store';

function groupNamed({ registry }: Services, name: string): ConfigGroup {
  const group = registry.configGroups.find((candidate) => candidate.name === name);
  if (!group) throw new Failure('notFound');
  return group;
}

function viewOf({ name, entry, value, unreadable }: EntryState, t: Translate): ConfigEntryView {
  return {
    name,
    control: entry.control,
    label: t(entry.label),
    help: t(entry.help),
    value: entry.control === 'secret' ? '' : (value as ConfigEntryView['value']),
    initial: entry.initial as ConfigEntryView['value'],
    changed: JSON.stringify(value) !== JSON.stringify(entry.initial),
    unreadable,
  };
}

function changesTo({ entries }: ConfigGroup): z.ZodType {
  const fields = Object.entries(entries).map(([name, { control, schema }]) => [
    name,
    // A secret is never shown, so its field comes back empty unless it is being replaced.
    (control === 'secret' ? schema.transform((secret) => secret || undefined) : schema).optional(),
  ]);
  return z.object(Object.fromEntries(fields));
}

export const configHandlers: Handlers<typeof configCalls> = {
  'GET /sysConfig/list': (_input, context) =>
    Promise.all(
      context.registry.configGroups.map(async (group) => ({
        name: group.name,
        title: context.t(group.title),
        entries: (await readEntries(context, group)).map((state) => viewOf(state, context.t)),
      })),
    ),

  'GET /sysConfig/detail': async ({ group: name }, context) => {
    const group = groupNamed(context, name);
    const views = (await readEntries(context, group)).map((state) => viewOf(state, context.t));
    const values = views.map(
      ({ label, control, changed, value }) => [label, control === 'secret' && changed ? '***' : value] as const,
    );
    return { name: context.t(group.title), ...Object.fromEntries(values) };
  },

  'POST /sysConfig/edit': async ({ group: name, ...given }, context) => {
    const group = groupNamed(context, name);
    await writeConfig(context, group, validate(changesTo(group), given) as Record<string, unknown>);
    return null;
  },

  'POST /sysConfig/reset': async ({ group }, context) => {
    await resetConfig(context.db, groupNamed(context, group));
    return null;
  },
};
