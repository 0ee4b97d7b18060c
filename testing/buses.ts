import { randomUUID } from 'node:crypto';
import type { TestSchool } from './school.js';

/** Its pupils ride both ways. Gives the bus as `GET /buses` lists it, with its stops' ids. */
export function addBus({ head }: TestSchool, details = {}) {
  return head.must('POST', '/buses', { name: `Bus ${randomUUID().slice(0, 4)}`, ...details });
}

/** Gives each table of the buses and their runs a row. The pupil rides only to school, so her day still ends at the gate. */
export async function addBusRecords(school: TestSchool, pupil) {
  const { head } = school;
  const bus = await addBus(school, { stops: ['Clock Tower'], crewIds: [head.id] });
  await head.must('PATCH', `/students/${pupil.id}/bus`, {
    toSchool: { busId: bus.id, stopId: bus.stops[0].id },
  });
  // On a second bus, so that no family is sent a notice and no absence waits.
  const spare = await addBus(school, { crewIds: [head.id] });
  const run = await head.must('POST', `/buses/${spare.id}/runs`, { direction: 'home' });
  await head.must('POST', `/buses/${spare.id}/delays`, { minutes: 10 });
  await head.must('POST', `/runs/${run.id}/end`, { emptyChecked: true });
  await head.must('PATCH', `/buses/${spare.id}`, { crewIds: [] });
}

/** Signed in, and added to that bus's crew. */
export async function addAttendant(school: TestSchool, busId?: string) {
  const attendant = await school.addStaff('attendant');
  if (!busId) return attendant;
  const { items } = await school.head.must('GET', '/buses');
  const crewIds = items.find(({ id }) => id === busId).crew.map(({ id }) => id);
  await school.head.must('PATCH', `/buses/${busId}`, { crewIds: [...crewIds, attendant.id] });
  return attendant;
}
