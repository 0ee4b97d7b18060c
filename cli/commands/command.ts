import type { Platform, Running } from '#platform/platform';
import type { Workload } from '#platform/time-limits';

export interface Given {
  argument: string;
  flags: Record<string, string | boolean | undefined>;
}

export interface Description {
  name: string;
  /** As help shows it: `<required>` or `[optional]`. */
  argument?: string;
  summary: string;
  /** What the command's own `--help` adds to the summary. */
  details?: string;
  /** A flag with a `value` takes one, and any other is a switch. */
  flags?: Record<string, { value?: string; summary: string }>;
}

export interface Command extends Description {
  /**
   * The database that it accepts. By default, one of this release or an earlier one. A server's is
   * `awaited`: it may be unreachable or unmigrated at first. Only `any` accepts a newer one.
   */
  database?: 'any' | 'migrated' | 'awaited';
  /** Sets the time limits of its statements. Without one there are none. */
  workload?: Workload;
  /** What it returns runs until the process is told to stop. */
  run: (platform: Platform, given: Given) => Promise<Running | undefined>;
}

/** A command that cannot count on a valid configuration. */
interface Standalone extends Description {
  onAnyNode?: true;
  /** Returns the exit code. */
  main: (given: Given) => Promise<number>;
}

export type Listed = Command | Standalone;
