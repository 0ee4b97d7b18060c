// The service worker imports this too, so it touches neither the page nor the translations.
import { deliverSightings } from './deliver-sightings';
import { type BusStep, isOfBus, type Unsent, type UnsentBatch } from './device';
import { ask, type Send } from './request';

const SENT = { differences: [] };

async function deliverStep(entry: UnsentBatch, step: BusStep, send: Send): Promise<UnsentBatch> {
  const { bus, savedAt } = entry;
  if (!bus) return entry;
  const { route } = step;
  const ownId = route.startsWith('POST /buses') ? bus.id : (bus.runId ?? '');
  const [at, sentAt] = [new Date(savedAt), new Date()];
  let { runId } = bus;
  const problem = await ask(
    send,
    entry,
    {
      route,
      params: { id: 'sightingId' in step ? step.sightingId : ownId },
      body: { ...step.body, at, sentAt },
    },
    (reply) => {
      if (route === 'POST /buses/:id/runs') runId = (reply as { id: string }).id;
    },
  );
  // The server knows of a child aboard whom this device did not, and has taken it as an attempt.
  if (problem?.code === 'still-aboard')
    return {
      ...entry,
      step: { ...step, route: 'POST /runs/:id/attempts', body: {} },
      outcome: SENT,
    };
  return { ...entry, bus: { ...bus, runId }, outcome: { ...SENT, refusal: problem?.detail } };
}

/** The refused ticks of a request come back in one entry, so that the office gets one message. The entries emptied so have no outcome. */
export async function deliverOnBus(turn: UnsentBatch[], send: Send): Promise<UnsentBatch[]> {
  const [first] = turn;
  if (first?.step) return [await deliverStep(first, first.step, send)];
  const answered = await deliverSightings(turn, send);
  const refused = answered.filter(({ outcome }) => outcome);
  return answered.map((each) => {
    if (!each.outcome) return { ...each, outcome: SENT };
    if (each !== refused[0]) return { ...each, outcome: undefined };
    const sightings = refused.flatMap((it) => it.sightings);
    const names = Object.fromEntries(refused.flatMap((it) => Object.entries(it.names)));
    return { ...each, sightings, names };
  });
}

/** A start may be answered with a run that was already under way. What is still to go then belongs to that run. */
export function followRun(all: Unsent[], [answered]: Unsent[]): Unsent[] {
  const runIdOf = (entry?: Unsent) => (entry && isOfBus(entry) ? entry.bus?.runId : undefined);
  const [was, runId] = [all.find(({ key }) => key === answered?.key), answered].map(runIdOf);
  return all.map((each) => {
    if (was === runId || !isOfBus(each) || !each.bus || each.bus.runId !== was) return each;
    if (each.outcome && !each.outcome.refusal) return each;
    const sightings = each.sightings.map((it) => (it.runId ? { ...it, runId } : it));
    return { ...each, sightings, bus: { ...each.bus, runId } };
  });
}
