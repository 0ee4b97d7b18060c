import type { ProblemBody } from '#contracts/problem';
import type { Sent } from '#contracts/routes';
import type { BusStep, Unsent } from './device';

type Register = 'PUT /classes/:id/registers/:date';

/** What the queue asks of the server. The page and the service worker each send it their own way. */
type Request =
  | { route: Register; params: { id: string; date: string }; body: Sent<Register, 'body'> }
  | { route: BusStep['route']; params: { id: string }; body: object }
  | { route: 'POST /sightings'; params?: never; body: Sent<'POST /sightings', 'body'> }
  | { route: 'POST /refused-entries'; params?: never; body: Sent<'POST /refused-entries', 'body'> };

/** Gives null once it is saved, or else the refusal. Throws if there was no answer. */
export type Send = (
  from: Unsent,
  request: Request,
  onSaved?: (reply: unknown) => void,
) => Promise<ProblemBody | null>;

/** Throws too unless the refusal is one that asking again will not change. */
export async function ask(send: Send, ...asked: Parameters<Send>): ReturnType<Send> {
  const problem = await send(...asked);
  if (problem && ![400, 403, 404, 409, 413, 422].includes(problem.status))
    throw new Error(problem.detail);
  return problem;
}
