import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { jest } from '@jest/globals';

// Jest would load the whole product afresh for each file, at several seconds a time. So an import
// of it gives the real, built module instead, which the worker process keeps. Nothing is faked.

/** What tests and the harness import themselves. */
const PACKAGES = [
  ...['@nestjs/core', '@nestjs/jwt', '@node-rs/argon2', 'bullmq', 'ioredis', 'pg', 'pino', 'zod'],
  ...['@e965/xlsx', 'fflate', 'nodemailer', 'sharp', 'smtp-server', 'socket.io-client'],
  ...['playwright-core', 'typescript'],
];
/** Its test moves the timers of the file's own sandbox. */
const SANDBOXED = 'api/src/realtime/pacer.ts';

const sources = globSync('{api,worker,libs}/**/*.ts').filter(
  (file) => !/\.test\.|\/testing\//.test(file) && file !== SANDBOXED,
);
for (const file of sources) {
  const built = pathToFileURL(resolve('dist', file.replace(/ts$/, 'js')));
  jest.unstable_mockModule(resolve(file), () => globalThis.importOutside(built.href));
}
for (const name of PACKAGES) jest.unstable_mockModule(name, () => globalThis.importOutside(name));
