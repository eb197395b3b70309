import type { Command } from 'commander';
import { openServices, type Services } from '@/lib/backend/platform/services';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import type { Translate } from '@/lib/backend/platform/core/wording';

/** Adds one command. It throws a `Failure` to stop with one clear line, or sets `process.exitCode`. */
export type AddCommand = (program: Command, t: Translate) => void;

/** Runs a command's work on the store, which is created or migrated first and closed afterwards. */
export async function withServices<Result>(
  work: (services: Services) => Promise<Result>,
  open = openServices,
): Promise<Result> {
  const services = await open(parseSettings(process.env));
  try {
    return await work(services);
  } finally {
    await services.db.destroy();
  }
}
