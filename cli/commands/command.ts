import type { Platform, Running } from '#platform/platform';

export interface Given {
  argument: string;
  flags: Record<string, string | boolean | undefined>;
}

export interface Command {
  name: string;
  /** As help shows it: `<required>` or `[optional]`. */
  argument?: string;
  summary: string;
  /** What the command's own `--help` adds to the summary. */
  details?: string;
  /** A flag with a `value` takes one, and any other is a switch. */
  flags?: Record<string, { value?: string; summary: string }>;
  /** What it returns runs until the process is told to stop. */
  run: (platform: Platform, given: Given) => Promise<Running | undefined>;
}
