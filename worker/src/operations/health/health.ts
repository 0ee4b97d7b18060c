import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Redis } from 'ioredis';
import type { Platform, Running } from '#platform/platform';

/** `GET /health` on loopback: 200 while both PostgreSQL and Redis answer. */
export async function serveHealth({ db }: Platform, redis: Redis, port: number): Promise<Running> {
  const server = createServer((request, response) => {
    if (request.url !== '/health') {
      response.writeHead(404).end();
      return;
    }
    Promise.all([db.query('select from outbox limit 1', []), redis.ping()]).then(
      () => response.writeHead(200).end('ok'),
      () => response.writeHead(503).end('unavailable'),
    );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { stop: () => server[Symbol.asyncDispose]() };
}
