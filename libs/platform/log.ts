import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from './config.js';
import { currentRequestId } from './request-id.js';

export type Log = Logger;

/** Log ids, never names, addresses or tokens. Pass an error as `err`, which is scrubbed. */
export function createLog(
  config: Config,
  name: string,
  destination: DestinationStream = buffered(),
): Log {
  return pino(
    {
      name,
      level: config.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      mixin: () => ({ requestId: currentRequestId() }),
      serializers: { err: describeError },
    },
    destination,
  );
}

/** One write for many lines. pino writes out what is left when the process exits. */
function buffered(): DestinationStream {
  return pino.destination({ sync: false, minLength: 8192, periodicFlush: 200 });
}

export interface ErrorDescription {
  type: string;
  message: string;
  code?: unknown;
  frames?: string[];
}

/** Database and mail errors quote the values they were given, so quotes and addresses are cut. */
export function describeError(error: unknown): ErrorDescription {
  if (!('message' in Object(error))) return { type: typeof error, message: '' };
  const { name, message, stack, code } = error as Error & { code?: unknown };
  return {
    type: name,
    message: (message.split('\n')[0] ?? '').replace(/['"].*['"]|\S+@\S+|[\da-f]{32,}/gi, '…'),
    code,
    frames: stack?.match(/(?<=^ +at ).+/gm) ?? undefined,
  };
}
