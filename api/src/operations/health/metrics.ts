import { Gauge, Histogram, Registry } from '@prometheus-io/client';
import type { FastifyInstance } from 'fastify';

export function measureApi(fastify: FastifyInstance, countSockets: () => number): Registry {
  const registry = new Registry();
  const requestSeconds = new Histogram({
    name: 'haazir_http_request_duration_seconds',
    help: "How long a request took, by its route's pattern",
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [registry],
  });
  fastify.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    const labels = { method, route: routeOptions.url ?? 'none', status: statusCode };
    requestSeconds.observe(labels, elapsedTime / 1000);
    done();
  });
  new Gauge({
    name: 'haazir_sockets',
    help: 'Signed-in sockets open on this process',
    registers: [registry],
    collect() {
      this.set(countSockets());
    },
  });
  return registry;
}
