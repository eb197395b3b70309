import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { secretOf } from '@/lib/backend/platform/core/data-folder';
import type { Settings } from '@/lib/backend/platform/core/settings';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

// Each purpose has a key of its own, so a sealed value that is copied to another row does not open there.
function keyFor(settings: Settings, purpose: string): Buffer {
  return Buffer.from(hkdfSync('sha256', secretOf(settings, 'WORKBENCH_KEY'), '', purpose, 32));
}

/** Encrypts a secret for the database with WORKBENCH_KEY. */
export function seal(settings: Settings, purpose: string, secret: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFor(settings, purpose), nonce);
  return Buffer.concat([nonce, cipher.update(secret, 'utf8'), cipher.final(), cipher.getAuthTag()]).toString('base64');
}

/** Null when it was sealed with another key, or has been altered. */
export function unseal(settings: Settings, purpose: string, sealed: string): string | null {
  const key = keyFor(settings, purpose);
  const bytes = Buffer.from(sealed, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  } catch {
    return null;
  }
}
