import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  HttpCode,
  RequestMapping,
  RequestMethod,
  SetMetadata,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { day, id } from '#contracts/fields';
import {
  API_PREFIX,
  type Params,
  type Parsed,
  type RouteContract,
  type RouteKey,
  ROUTES,
} from '#contracts/routes';
import { Allow, type Audience } from './access.guard.js';
import { describeRoute } from './openapi.js';
import { notFound } from './problem.js';
import { validate } from './validate.js';

const CONTRACT = Symbol('contract');

/** Binds a handler to its contract, and says who may call it. */
export function Route(key: RouteKey, audience: Audience): MethodDecorator {
  const contract: RouteContract = ROUTES[key];
  const [method, path = ''] = key.split(' ') as [keyof typeof RequestMethod, string?];
  return applyDecorators(
    RequestMapping({ method: RequestMethod[method], path: API_PREFIX + path }),
    HttpCode(contract.status ?? 200),
    SetMetadata(CONTRACT, contract),
    Allow(audience),
    ...describeRoute(path, contract, audience),
  );
}

export function contractOf(handler: object): RouteContract | undefined {
  return Reflect.getMetadata(CONTRACT, handler) as RouteContract | undefined;
}

export type Input<Key extends RouteKey> = Params<Key> & {
  query: Parsed<Key, 'query'>;
  body: Parsed<Key, 'body'>;
};

/** The request's path parameters, query and body, validated against the route's contract. */
export const Input = createParamDecorator((_: unknown, context: ExecutionContext) => {
  const contract = Reflect.getMetadata(CONTRACT, context.getHandler()) as RouteContract;
  const request = context.switchToHttp().getRequest<
    FastifyRequest<{
      Params: { id?: string; date?: string };
      Querystring: Record<string, unknown>;
    }>
  >();
  const { params } = request;

  // Ids are opaque, so one of the wrong shape is merely unknown.
  const parsedId = id.optional().safeParse(params.id);
  if (!parsedId.success) throw notFound('Record');
  // `?date=` with nothing after it is a filter left blank.
  const query = Object.fromEntries(
    Object.entries(request.query).filter(([, value]) => value !== ''),
  );
  return {
    id: parsedId.data,
    date: validate(day.optional(), params.date, 'date'),
    query: contract.query && validate(contract.query, query, 'query'),
    body: contract.body && validate(contract.body, request.body ?? {}, 'body'),
  };
});
