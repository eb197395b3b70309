import { hash, randomBytes } from 'node:crypto';

/** An opaque id that is safe in a link. */
export function newId(): string {
  return randomBytes(10).toString('hex');
}

/** An opaque id that the same parts always give. */
export function idFrom(...parts: (string | null)[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 20);
}

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content);
}
