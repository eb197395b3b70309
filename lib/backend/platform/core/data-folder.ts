import { accessSync, constants, existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Failure, reasonOf } from './failure';
import { newId, newSecret } from './ids';
import type { Settings } from './settings';

export const SECRET_NAMES = ['SESSION_SECRET', 'WORKBENCH_KEY'] as const;

export type SecretName = (typeof SECRET_NAMES)[number];

/** The path of a file in the data folder, which is made if need be. */
export function dataFile({ WORKBENCH_DATA: folder }: Settings, name: string): string {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Failure('badInput', { key: 'settings.dataFolder', values: { folder, reason: reasonOf(error) } });
  }
  return path.join(folder, name);
}

/** A secret from the settings, or else the one that is made once in the data folder. */
export function secretOf(settings: Settings, name: SecretName): string {
  const known = knownSecret(settings, name);
  if (known) return known;
  const file = dataFile(settings, fileNameOf(name));
  createOnce(file, newSecret());
  return readFileSync(file, 'utf8').trim();
}

/** The same, but none is made. */
export function knownSecret(settings: Settings, name: SecretName): string | undefined {
  const file = path.join(settings.WORKBENCH_DATA, fileNameOf(name));
  return settings[name] ?? (existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined);
}

export function replaceSecret(settings: Settings, name: SecretName, secret: string): void {
  writeFileSync(dataFile(settings, fileNameOf(name)), secret, { mode: 0o600, flush: true });
}

function fileNameOf(name: SecretName): string {
  return `${name.toLowerCase()}.txt`;
}

// A link appears whole or not at all, so two processes that start together agree on one secret.
function createOnce(file: string, content: string): void {
  const draft = `${file}.${newId()}`;
  writeFileSync(draft, content, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
}
