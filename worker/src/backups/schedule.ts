import type { Platform, Running } from '#platform/platform';

export function startBackups(_platform: Platform): Running {
  return { stop: () => Promise.resolve() };
}
