import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  HttpCode,
  RequestMapping,
  RequestMethod,
  SetMetadata,
} from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { day, id } from '#contracts/fields';
import {
  API_PREFIX,
  type Params,
  type Parsed,
  type Reply,
  type RouteContract,
  type RouteKey,
  ROUTES,
} from '#contracts/routes';
import { Allow, type Audience } from './access.guard.js';
import type { Caller, StaffCaller } from './caller.js';
import { describeRoute } from './openapi.js';
import { notFound } from './problem.js';
import { validate } from './validate.js';

const CONTRACT = Symbol('contract');

/** What a handler is given: the path's parameters, the validated query and body, and Fastify's own objects. */
export type Input<Key extends RouteKey> = Params<Key> & {
  query: Parsed<Key, 'query'>;
  body: Parsed<Key, 'body'>;
  request: FastifyRequest;
  reply: FastifyReply;
};
export type UserInput<Key extends RouteKey> = Input<Key> & { caller: Caller };
export type StaffInput<Key extends RouteKey> = Input<Key> & { caller: StaffCaller };

type Given<Key extends RouteKey, Who> = Who extends
  'staff' | 'any staff' | 'gate staff' | 'head or office' | 'head'
  ? StaffInput<Key>
  : Who extends `anyone${string}`
    ? Input<Key>
    : UserInput<Key>;
type Returned<Key extends RouteKey> =
  Reply<Key> extends Blob ? unknown : Reply<Key> | Promise<Reply<Key>>;

/**
 * Binds a handler to its contract, and says who may call it. It does not compile if the handler
 * expects another input or kind of caller, or gives another reply.
 */
export function Route<Key extends RouteKey, Who extends Audience>(
  key: Key,
  audience: Who,
): <Handler extends (input: Given<Key, Who>, reply: FastifyReply) => Returned<Key>>(
  controller: object,
  name: string,
  handler: TypedPropertyDescriptor<Handler>,
) => void {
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

type Received = FastifyRequest<{
  Params: { id?: string; date?: string };
  Querystring: Record<string, unknown>;
}> & { user?: Caller };

export const Input = createParamDecorator((_: unknown, context: ExecutionContext) => {
  const contract = Reflect.getMetadata(CONTRACT, context.getHandler()) as RouteContract;
  const http = context.switchToHttp();
  const request = http.getRequest<Received>();
  const { params } = request;

  // Ids are opaque, so one of the wrong shape is merely unknown.
  const parsedId = id.optional().safeParse(params.id);
  if (!parsedId.success) throw notFound('Record');
  // `?date=` with nothing after it is a filter left blank.
  const query = Object.fromEntries(
    Object.entries(request.query).filter(([, value]) => value !== ''),
  );
  const sent = request.body ?? {};
  const body = contract.bodyFor?.(Object(sent) as object) ?? contract.body;
  return {
    id: parsedId.data,
    date: validate(day.optional(), params.date, 'date'),
    query: contract.query && validate(contract.query, query, 'query'),
    body: body && validate(body, sent, 'body'),
    caller: request.user,
    request,
    reply: http.getResponse<FastifyReply>(),
  };
});
