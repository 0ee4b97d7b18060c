import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import type { Platform, Running } from '#platform/platform';
import { serveMetrics } from '#core/operations/health/serve-metrics';
import { serveMessageLinks } from './accounts/alerts/link-routes.js';
import { serveNoticeLink } from './app/notice-link/serve-notice-link.js';
import { AppModule } from './app.module.js';
import { WEBHOOKS } from './app/phones/webhooks.js';
import { drain } from './operations/health/drain.js';
import { HealthController } from './operations/health/health.controller.js';
import { measureApi } from './operations/health/metrics.js';
import { serveOpenApi } from './http/openapi.js';
import { createServer } from './http/server.js';
import { BUILT_WEB_APP, serveWebApp } from './http/web-app.js';
import { serveWebhooks } from './http/webhooks.js';
import { servePlainReply } from './safety/replies/plain/serve-plain-reply.js';
import { UpdatesGateway } from './realtime/updates.gateway.js';

/** When another process dies, its thousands of sockets arrive at once. Node's own limit is 511. */
const BACKLOG = 4096;

export interface RunningApi extends Running {
  nest: NestFastifyApplication;
}

export async function startApi(platform: Platform, webRoot = BUILT_WEB_APP): Promise<RunningApi> {
  const { config, log } = platform;
  const server = await createServer(platform);
  const nest = await NestFactory.create<NestFastifyApplication>(AppModule.on(platform), server, {
    bodyParser: false,
    abortOnError: false,
    logger: false,
  });
  serveOpenApi(nest);
  const fastify = server.getInstance<FastifyInstance>();
  const registry = measureApi(fastify, () => nest.get(UpdatesGateway).socketCount);
  await serveMessageLinks(fastify, platform);
  await servePlainReply(fastify, platform, webRoot);
  await serveWebhooks(fastify, platform, WEBHOOKS);
  await serveNoticeLink(fastify, platform);
  await serveWebApp(fastify, webRoot);
  let metrics: Running | undefined;
  try {
    if (config.metricsPort) metrics = await serveMetrics(platform, registry, config.metricsPort);
    await nest.listen({ port: config.port, host: config.host, backlog: BACKLOG });
  } catch (error) {
    await metrics?.stop();
    await nest.close();
    throw error;
  }
  log.info({ port: config.port }, 'api started');
  const stop = async (): Promise<void> => {
    log.info('api draining');
    nest.get(HealthController).isDraining = true;
    await drain(nest.getHttpServer(), config.drainSeconds * 1000, () => nest.close());
    await metrics?.stop();
  };
  return { nest, stop };
}
