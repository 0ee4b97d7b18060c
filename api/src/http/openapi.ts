import type { INestApplication } from '@nestjs/common';
import {
  ApiBearerAuth,
  ApiBody,
  ApiConsumes,
  ApiOperation,
  ApiParam,
  ApiQuery,
  ApiResponse,
  ApiTags,
  DocumentBuilder,
  type OpenAPIObject,
  type SchemaObject,
  SwaggerModule,
} from '@nestjs/swagger';
import { z } from 'zod';
import { problem } from '#contracts/problem';
import type { RouteContract } from '#contracts/routes';
import { type Audience, needsSignIn } from './access.guard.js';

const INTRODUCTION = [
  'Sign in with `POST /api/v1/auth/login`, and send its `accessToken` as a bearer token for 15 minutes.',
  'A list is `{items, nextCursor}`. An error is RFC 9457 problem JSON, with a `detail` for people and a stable `code`.',
  'Live changes come over socket.io (websocket transport, `auth: {token}`) as one `update` event a second at most.',
].join('\n\n');

function schemaOf(schema: z.core.$ZodType, io: 'input' | 'output' = 'input'): SchemaObject {
  return z.toJSONSchema(schema, {
    target: 'openapi-3.0',
    io,
    unrepresentable: 'any',
  }) as SchemaObject;
}

export function describeRoute(
  path: string,
  { summary, status = 200, query, body, form, downloads, reply }: RouteContract,
  audience: Audience,
): MethodDecorator[] {
  const upload = form?.extend({ file: z.string().meta({ format: 'binary' }) });
  const file = { schema: { type: 'string', format: 'binary' } };
  const success = downloads
    ? { content: Object.fromEntries(downloads.map((type) => [type, file])) }
    : { schema: schemaOf(reply, 'output') };
  return [
    ApiTags(path.split('/')[1] ?? ''),
    ApiOperation({ summary, description: `Access: ${audience}` }),
    ...(needsSignIn(audience) ? [ApiBearerAuth()] : []),
    ...(path.match(/(?<=:)\w+/g) ?? []).map((name) => ApiParam({ name, type: String })),
    ...Object.entries<z.ZodType>(query?.shape ?? {}).map(([name, field]) =>
      ApiQuery({ name, required: !field.safeParse(undefined).success, schema: schemaOf(field) }),
    ),
    ...(body ? [ApiBody({ schema: schemaOf(body) })] : []),
    ...(upload ? [ApiConsumes('multipart/form-data'), ApiBody({ schema: schemaOf(upload) })] : []),
    ApiResponse({ status, description: 'Success', ...success }),
    ApiResponse({
      status: 'default',
      description: 'A problem (RFC 9457)',
      content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
    }),
  ];
}

function describeApi(app: INestApplication): OpenAPIObject {
  const head = new DocumentBuilder()
    .setTitle('Haazir')
    .setDescription(INTRODUCTION)
    .setVersion('v1')
    .addBearerAuth()
    .build();
  const document = SwaggerModule.createDocument(app, head, { autoTagControllers: false });
  document.components = {
    ...document.components,
    schemas: { Problem: schemaOf(problem, 'output') },
  };
  return document;
}

/** The document is put together when it is first asked for, so that a start does not wait for it. */
export function serveOpenApi(app: INestApplication): void {
  let document: OpenAPIObject | undefined;
  SwaggerModule.setup('api/docs', app, () => (document ??= describeApi(app)), {
    raw: ['json'],
    jsonDocumentUrl: 'api/openapi.json',
    customSiteTitle: 'Haazir API',
    swaggerOptions: { validatorUrl: null },
  });
}
