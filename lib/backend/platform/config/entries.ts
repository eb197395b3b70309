import { z } from 'zod';
import type { ConfigControl } from '@/lib/contract/config';
import { flag, numeric, says } from '@/lib/contract/fields';
import type { MessageKey } from '@/messages';

interface Explained {
  label: MessageKey;
  /** What the entry changes, and when an administrator would want to. */
  help: MessageKey;
}

export interface ConfigEntry<Value = unknown> extends Explained {
  control: ConfigControl;
  /** Takes the value as JSON holds it or as a form sends it. */
  schema: z.ZodType<Value>;
  initial: Value;
}

/** One card of the config screen. A feature declares its group, and takes a line in `main/registry/config.ts`. */
export interface ConfigGroup {
  name: string;
  title: MessageKey;
  entries: Record<string, ConfigEntry>;
}

export type ConfigValues<Group extends ConfigGroup> = {
  [Name in keyof Group['entries']]: Group['entries'][Name]['initial'];
};

type Declared<Value> = Explained & { initial: Value };

const line = z.string().trim().max(500);

export function switchEntry(entry: Declared<boolean>): ConfigEntry<boolean> {
  return { ...entry, control: 'switch', schema: flag };
}

/** A whole number. Its label names the unit. */
export function numberEntry({
  min,
  max,
  ...entry
}: Declared<number> & { min: number; max: number }): ConfigEntry<number> {
  return { ...entry, control: 'number', schema: numeric(z.int().min(min).max(max)) };
}

export function textEntry(entry: Declared<string>): ConfigEntry<string> {
  return { ...entry, control: 'text', schema: line };
}

/** An http or https address, or nothing. */
export function addressEntry(entry: Declared<string>): ConfigEntry<string> {
  const isAddress = (text: string): boolean => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);
  const schema = line.refine((text) => text === '' || isAddress(text), says('config.notAnAddress'));
  return { ...entry, control: 'text', schema };
}

/** Items typed one a line, or between commas or blanks. `item` checks each, and may tidy it. */
export function listEntry({
  item = line,
  ...entry
}: Declared<string[]> & { item?: z.ZodType<string> }): ConfigEntry<string[]> {
  const split = (given: unknown): unknown =>
    typeof given === 'string' ? given.split(/[\s,，;；、]+/).filter(Boolean) : given;
  return { ...entry, control: 'list', schema: z.preprocess(split, z.array(item).max(200)) };
}

/** Stored encrypted, and never sent to a browser. Name it `…Secret` or `…Password`, which the operation log masks. */
export function secretEntry(entry: Explained): ConfigEntry<string> {
  return { ...entry, control: 'secret', schema: line, initial: '' };
}

declare module '@/lib/backend/platform/services' {
  interface Registry {
    configGroups: ConfigGroup[];
  }
}
