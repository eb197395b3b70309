import type { Command } from 'commander';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Services } from '@/lib/backend/platform/services';

/** Runs a command's work on the store, and closes it afterwards. */
export type WithStore = <Result>(work: (services: Services) => Promise<Result>) => Promise<Result>;

export interface CommandTools {
  t: Translate;
  /** Creates or migrates the store first. */
  withServices: WithStore;
  /** Leaves the store as it is, whatever release made it. */
  withStoreAsItIs: WithStore;
}

/** Adds one command. It throws a `Failure` to stop with one clear line, or sets `process.exitCode`. */
export type AddCommand = (program: Command, tools: CommandTools) => void;
