import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics, Gauge, Registry } from '@prometheus-io/client';
import type { Platform, Running } from '#platform/platform';
import { lastGoodBackupAt } from '../backups/last-good-backup.js';
import { readQueues } from '#platform/outbox/queues';
import { countWorkers } from './workers.js';

/** On a port of its own, so that no mistake in a proxy's rules can make it public. */
export async function serveMetrics(
  platform: Platform,
  own: Registry,
  port: number,
): Promise<Running> {
  collectDefaultMetrics({ register: own });
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') {
      response.writeHead(404).end();
      return;
    }
    measureService(platform)
      .then((service) => Registry.merge([own, service]).metrics())
      .then(
        (text) => response.writeHead(200, { 'content-type': own.contentType }).end(text),
        (err: unknown) => {
          platform.log.error({ err }, 'metrics failed');
          response.writeHead(500).end();
        },
      );
  });
  await once(server.listen(port, platform.config.metricsHost), 'listening');
  return { stop: () => server[Symbol.asyncDispose]() };
}

/** Every process reports these, so that a stalled queue still shows when no worker is left. */
async function measureService(platform: Platform): Promise<Registry> {
  const { db } = platform;
  const registry = new Registry();
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge<string> =>
    new Gauge({ name: `haazir_${name}`, help, labelNames, registers: [registry] });

  const [workers, stored] = await Promise.all([
    countWorkers(platform),
    Promise.all([readQueues(db), lastGoodBackupAt(db)]).catch(() => null),
  ]);
  gauge('redis_up', 'Whether Redis answers this process').set(Number(workers !== null));
  gauge('database_up', 'Whether PostgreSQL answers this process').set(Number(stored !== null));
  if (workers !== null) gauge('workers', 'Workers that are running').set(workers);
  if (!stored) return registry;

  const [queues, backedUpAt] = stored;
  const depth = gauge('queue_jobs', 'Unfinished jobs', ['queue', 'state']);
  const age = gauge('outbox_oldest_age_seconds', 'How long the oldest due job has waited', [
    'queue',
  ]);
  for (const { name: queue, oldest, ...counts } of queues) {
    for (const [state, count] of Object.entries(counts)) depth.set({ queue, state }, count);
    age.set({ queue }, oldest ? (db.now.getTime() - oldest.getTime()) / 1000 : 0);
  }
  gauge('last_backup_timestamp_seconds', 'When the last good backup was made, or 0').set(
    (backedUpAt?.getTime() ?? 0) / 1000,
  );
  return registry;
}
