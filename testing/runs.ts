import { randomUUID } from 'node:crypto';
import type { App } from './app.js';
import { addAttendant, addBus } from './buses.js';
import type { TestSchool } from './school.js';
import { sighting } from './sightings.js';

export const startRun = async (who, bus: { id: string }, direction = 'to-school', more = {}) =>
  (await who.must('POST', `/buses/${bus.id}/runs`, { direction, ...more })).id;

/** One plain tick for each pupil, as an attendant's phone sends them. */
export const tick = (who, runId: string, kind: string, pupils: { id: string }[], more = {}) =>
  who.must('POST', '/sightings', {
    sightings: pupils.map((pupil) => sighting(pupil, kind, { runId, byName: false, ...more })),
  });

export const endRun = (who, runId: string, more = {}) =>
  who.post(`/runs/${runId}/end`, { emptyChecked: true, ...more });

/** A bus with an attendant, whose riders have a class of their own. The first `families` have a parent signed in. */
export async function addBusload(
  app: App,
  school: TestSchool,
  size: number,
  { families = 0, ...details } = {},
) {
  const classId = await school.addClass('6th', randomUUID().slice(0, 4));
  const [pupils, parents] = [[], []];
  for (let n = 0; n < size; n++) {
    const name = `Rider ${String(n + 1).padStart(2, '0')}`;
    if (n >= families) pupils.push(await school.addPupil({ name, classId }));
    else {
      const { pupil, parent } = await school.addFamily({ name, classId });
      pupils.push(pupil);
      parents.push(parent);
    }
  }
  const bus = await addBus(school, { studentIds: pupils.map(({ id }) => id), ...details });
  const attendant = await addAttendant(school, bus.id);
  return {
    ...{ bus, attendant, pupils, parents, classId },
    list: async () => (await school.head.must('GET', `/bus-lists?busId=${bus.id}`)).items[0],
    watched: async () =>
      (await school.head.must('GET', '/runs')).items.find(({ id }) => id === bus.id),
    /** The subjects of what that person has been sent about anything, once the worker has caught up. */
    async told({ email }: { email: string }) {
      await app.settled();
      return (await app.mails(email)).map(({ subject }) => subject).reverse();
    },
  };
}

/** Moves the clock on, and waits for what has fallen due. */
export async function pass(app: App, minutes: number) {
  await app.settled();
  app.clock.advance(minutes * 60);
  await app.settled();
}
