import { hash, verify } from '@node-rs/argon2';
import { newSecret } from '@/lib/backend/platform/core/ids';

// Argon2id with 19 MiB and two passes.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

let decoy: Promise<string> | undefined;

export function hashPassword(password: string): Promise<string> {
  return hash(password, COST);
}

/** Takes as long without a hash as with one, so that the time does not tell whether an account exists. */
export async function verifyPassword(passwordHash: string | undefined, password: string): Promise<boolean> {
  return verify(passwordHash ?? (await (decoy ??= hashPassword(newSecret()))), password);
}
