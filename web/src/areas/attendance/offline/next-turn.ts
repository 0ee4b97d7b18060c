import { isBatch, type Unsent } from './device';

/** What `POST /sightings` takes at once. */
export const MOST_SIGHTINGS = 500;

const isLoose = (entry: Unsent): boolean => isBatch(entry) && !entry.roll;
const sightingsOf = (entry: Unsent) => (isBatch(entry) ? entry.sightings : []);

/**
 * The entries of the next request. Whatever concerns a child who was not seen goes first, and a
 * "found" goes no later than its "not seen", so that it raises no false alarm. Then come registers,
 * newest first since today's may raise an alarm, then rolls. Sightings that belong to no roll share
 * a request.
 */
export function nextTurn(waiting: Unsent[]): Unsent[] {
  const notSeen = waiting.flatMap(sightingsOf).filter(({ kind }) => kind === 'not-seen');
  const sought = new Set(notSeen.map(({ studentId }) => studentId));
  function rank(entry: Unsent): number {
    if (!isBatch(entry)) return 2;
    const isUrgent =
      entry.isUrgent ?? entry.sightings.some(({ studentId }) => sought.has(studentId));
    if (isUrgent) return entry.roll ? 1 : 0;
    return entry.roll ? 3 : 4;
  }

  const [first, ...rest] = [...waiting].sort((a, b) => rank(a) - rank(b) || b.savedAt - a.savedAt);
  if (!first) return [];
  if (!isLoose(first)) return [first];
  let count = sightingsOf(first).length;
  const alike = rest.filter((each) => rank(each) === rank(first));
  return [first, ...alike.filter((each) => (count += sightingsOf(each).length) <= MOST_SIGHTINGS)];
}
