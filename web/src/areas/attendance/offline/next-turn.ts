import { type BusStep, isBatch, isOfBus, type Unsent, type UnsentBatch } from './device';

/** What `POST /sightings` takes at once. */
export const MOST_SIGHTINGS = 500;

const isLoose = (entry: Unsent): boolean => isBatch(entry) && !entry.roll;
const sightingsOf = (entry: Unsent) => (isBatch(entry) ? entry.sightings : []);

type Routes = (BusStep['route'] | undefined)[];
const STARTS_OR_ENDS: Routes = ['POST /buses/:id/runs', 'POST /runs/:id/end'];
const GIVES_WAY: Routes = ['POST /runs/:id/attempts', 'POST /runs/:id/resume'];

function fitting(entries: Unsent[]): Unsent[] {
  let count = 0;
  return entries.filter((each) => (count += sightingsOf(each).length) <= MOST_SIGHTINGS);
}

/**
 * A bus's entries go oldest first, and a run's ticks share a request. Only an attempt to end the run
 * gives way, to the ticks and undos made after it: sent first, it would raise an alarm about a child
 * who has got off since.
 */
function nextOnBus(waiting: UnsentBatch[]): Unsent[] {
  const inOrder = [...waiting].sort((a, b) => a.savedAt - b.savedAt);
  const edge = inOrder.findIndex(({ step }) => STARTS_OR_ENDS.includes(step?.route));
  const ofRun = edge < 0 ? inOrder : inOrder.slice(0, edge);
  const first = ofRun.find(({ step }) => !GIVES_WAY.includes(step?.route));
  if (!first) return inOrder.slice(0, 1);
  return first.step ? [first] : fitting(ofRun.filter(({ step }) => !step));
}

/**
 * The entries of the next request. Whatever concerns a child who was not seen goes first, and a
 * "found" goes no later than its "not seen", so that it raises no false alarm. Then come a bus's
 * entries, then registers, newest first since today's may raise an alarm, then rolls. Sightings that
 * belong to no roll share a request.
 */
export function nextTurn(waiting: Unsent[]): Unsent[] {
  const notSeen = waiting
    .filter((each) => !isOfBus(each))
    .flatMap(sightingsOf)
    .filter(({ kind }) => kind === 'not-seen');
  const sought = new Set(notSeen.map(({ studentId }) => studentId));
  function rank(entry: Unsent): number {
    if (!isBatch(entry)) return 2;
    const isOfSought = entry.sightings.some(({ studentId }) => sought.has(studentId));
    if (entry.bus) return isOfSought ? -1 : 1.5;
    const isUrgent = entry.isUrgent ?? isOfSought;
    if (isUrgent) return entry.roll ? 1 : 0;
    return entry.roll ? 3 : 4;
  }

  const [first, ...rest] = [...waiting].sort((a, b) => rank(a) - rank(b) || b.savedAt - a.savedAt);
  if (!first) return [];
  if (isOfBus(first)) return nextOnBus(waiting.filter(isOfBus));
  if (!isLoose(first)) return [first];
  return fitting([first, ...rest.filter((each) => rank(each) === rank(first))]);
}
