import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { notFound } from './problem.js';

/** Beside the compiled API, in `dist/web`. */
export const BUILT_WEB_APP = fileURLToPath(new URL('../../../web', import.meta.url));

/** Serves the built files, and the app's page for every other address outside the API. */
export async function serveWebApp(fastify: FastifyInstance, root: string): Promise<void> {
  await fastify.register(fastifyStatic, {
    root,
    serve: false,
    preCompressed: true,
    suppressWarning: true,
  });
  fastify.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const path = request.params['*'];
    if (/^api(\/|$)/.test(path)) {
      // A person gets the app's not-found page, and a program a problem.
      if (!request.headers.accept?.includes('text/html')) throw notFound('Route');
      return reply
        .status(404)
        .type('text/html')
        .send(createReadStream(join(root, 'index.html')));
    }
    // The build names assets after their content, so they never change.
    if (path.startsWith('assets/')) return reply.sendFile(path, { maxAge: '1y', immutable: true });
    return reply.sendFile(/^[\w/-]+\.\w+$/.test(path) ? path : 'index.html');
  });
}
