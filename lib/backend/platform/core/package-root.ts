import { existsSync } from 'node:fs';
import path from 'node:path';

function findRoot(folder: string): string {
  return existsSync(path.join(folder, 'package.json')) ? folder : findRoot(path.dirname(folder));
}

/** Where the project is checked out or installed. Nothing is ever written there. */
export const PACKAGE_ROOT = findRoot(__dirname);

/** A file of the compiled back end. */
export function compiledFile(name: string): string {
  return path.join(PACKAGE_ROOT, '.dist', `${name}.cjs`);
}
