import type { FastifyInstance, FastifyRequest } from 'fastify';
import { t } from '#domain/language';
import type { Caller } from './caller.js';
import { Problem } from './problem.js';

// A member of staff who is barred from a pupil may raise an alarm, and count the pupil in a class
// that they teach. They read and decide nothing else about that pupil.

export const leaveToColleague = (): string => t('A colleague must do this for this pupil');

export function refuseBarredStaff({ barredFrom }: Caller, studentIds: string[]): void {
  if (studentIds.some((id) => barredFrom.includes(id)))
    throw new Problem('forbidden', leaveToColleague());
}

/** Drops from every list in `data` the entries whose `id` or `studentId` is such a pupil's. */
export function withoutBarredPupils<Data>({ barredFrom }: Caller, data: Data): Data {
  const isKept = (entry: { id?: string; studentId?: string } | null): boolean =>
    !barredFrom.some((id) => id === entry?.id || id === entry?.studentId);
  const prune = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter(isKept).map(prune);
    if (!value || typeof value !== 'object' || value instanceof Date) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, prune(each)]));
  };
  return barredFrom.length > 0 ? (prune(data) as Data) : data;
}

/** Done for all replies at once, so that no list, now or later, has to remember it. */
export function hideBarredPupils(fastify: FastifyInstance): void {
  fastify.addHook('preSerialization', (request, _reply, data, done) => {
    const { user } = request as FastifyRequest & { user?: Caller };
    const hides = user && user.barredFrom.length > 0 && !namesEveryone(request, user);
    done(null, hides ? withoutBarredPupils(user, data) : data);
  });
}

/** A child who was left off these could go missing unnoticed, or could not be reported. */
function namesEveryone(
  { routeOptions, params, query }: FastifyRequest,
  { classIds, busIds }: Caller,
): boolean {
  const route = routeOptions.url ?? '';
  const { busId } = query as { busId?: string };
  if (route.endsWith('/bus-lists')) return !busId || busIds.includes(busId);
  const teaches = classIds.includes((params as { id?: string }).id ?? '');
  return (
    route.endsWith('/pupil-directory') || (teaches && /\/(roll|registers\/:date)$/.test(route))
  );
}
