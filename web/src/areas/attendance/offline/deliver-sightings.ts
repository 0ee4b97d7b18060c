import type { QueuedSighting, UnsentBatch } from './device';
import { ask, type Send } from './request';

/** Why each refused sighting was refused, by its id. A refused roll is under `roll`. */
type Reasons = Partial<Record<string, string>>;

/** The device's clock. If that was put back while these waited, they still keep their order. */
function sentAtFor(sightings: QueuedSighting[]): string {
  const now = new Date().toISOString();
  return sightings.reduce((latest, { at }) => (at > latest ? at : latest), now);
}

/** The server saves all or nothing. So if some are refused the rest go at once, and no "not seen" is held back. */
async function sendAllowed(
  batch: UnsentBatch,
  sightings: QueuedSighting[],
  send: Send,
): Promise<Reasons> {
  const { roll } = batch;
  if (!roll && sightings.length === 0) return {};
  const body = { sentAt: sentAtFor(sightings), roll, sightings };
  const problem = await ask(send, batch, { route: 'POST /sightings', body });
  if (!problem) return {};

  const errors = problem.errors?.filter((error) => 'field' in error) ?? [];
  const named = sightings.flatMap(({ id }, index) => {
    const error = errors.find(({ field }) => field.startsWith(`sightings.${index}.`));
    return error ? [[id, error.message] as const] : [];
  });
  if (named.length > 0) {
    const reasons: Reasons = Object.fromEntries(named);
    const rest = sightings.filter(({ id }) => !reasons[id]);
    return { ...reasons, ...(await sendAllowed(batch, rest, send)) };
  }

  // Any member of staff may say that a child was not seen, even if the roll is no longer theirs.
  const urgent = sightings.filter(({ kind }) => roll && kind === 'not-seen');
  const why = errors[0]?.message ?? problem.detail;
  const rest = sightings.filter((each) => !urgent.includes(each));
  return {
    ...Object.fromEntries(rest.map(({ id }) => [id, why])),
    ...(roll && { roll: why }),
    ...(await sendAllowed({ ...batch, roll: undefined }, urgent, send)),
  };
}

/** Sends the batches as one. A batch of which the server refused a part comes back holding that part alone. */
export async function deliverSightings(batches: UnsentBatch[], send: Send): Promise<UnsentBatch[]> {
  const all = batches.flatMap(({ sightings }) => sightings);
  const reasons = batches[0] ? await sendAllowed(batches[0], all, send) : {};
  return batches.map((batch) => {
    const sightings = batch.sightings.filter(({ id }) => reasons[id]);
    const refusal = reasons.roll ?? reasons[sightings[0]?.id ?? ''];
    return refusal
      ? { ...batch, sightings, outcome: { differences: [], refusal, reasons } }
      : batch;
  });
}
