import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { notFound } from './problem.js';

/** Beside the compiled API, in `dist/web`. */
export const BUILT_WEB_APP = fileURLToPath(new URL('../../../web', import.meta.url));

/** Serves the built files, and the app's page for every other address outside the API. */
export async function serveWebApp(fastify: FastifyInstance, root: string): Promise<void> {
  await fastify.register(fastifyStatic, { root, serve: false, suppressWarning: true });
  fastify.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const path = request.params['*'];
    if (/^api(\/|$)/.test(path)) throw notFound('Route');
    // The build names assets after their content, so they never change.
    if (path.startsWith('assets/')) return reply.sendFile(path, { maxAge: '1y', immutable: true });
    return reply.sendFile(/^[\w/-]+\.\w+$/.test(path) ? path : 'index.html');
  });
}
