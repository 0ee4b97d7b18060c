import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import type { Platform, Running } from '#platform/platform';
import { AppModule } from './app.module.js';
import { drain } from './health/drain.js';
import { HealthController } from './health/health.controller.js';
import { serveOpenApi } from './http/openapi.js';
import { createServer } from './http/server.js';
import { BUILT_WEB_APP, serveWebApp } from './http/web-app.js';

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
  await serveWebApp(server.getInstance<FastifyInstance>(), webRoot);
  try {
    await nest.listen(config.port, config.host);
  } catch (error) {
    await nest.close();
    throw error;
  }
  log.info({ port: config.port }, 'api started');
  const stop = (): Promise<void> => {
    log.info('api draining');
    nest.get(HealthController).isDraining = true;
    return drain(nest.getHttpServer(), config.drainSeconds * 1000, () => nest.close());
  };
  return { nest, stop };
}
