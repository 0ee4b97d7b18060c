import type { FastifyInstance } from 'fastify';

const LONGEST_HOLD_MS = 250;

/**
 * Node accepts one connection for each turn of its event loop, and a busy turn is long. When
 * thousands arrive at once, a save on a new connection would wait behind them until it timed out.
 * So for as long as each turn brings a connection, requests are held, which keeps the turns short.
 */
export function acceptConnectionsFirst(fastify: FastifyInstance): void {
  let held: (() => void)[] | undefined;
  let hasAccepted = false;

  const release = (deadline: number): void => {
    if (hasAccepted && performance.now() < deadline) {
      hasAccepted = false;
      setImmediate(release, deadline);
      return;
    }
    const requests = held ?? [];
    held = undefined;
    for (const carryOn of requests) carryOn();
  };

  fastify.server.on('connection', () => {
    hasAccepted = true;
    if (!held) setImmediate(release, performance.now() + LONGEST_HOLD_MS);
    held ??= [];
  });
  fastify.addHook('onRequest', (_request, _reply, done) => {
    if (held) held.push(done);
    else done();
  });
}
