import { randomUUID } from 'node:crypto';
import type { TestSchool } from './school.js';

/** Its pupils ride both ways. Gives the bus as `GET /buses` lists it, with its stops' ids. */
export function addBus({ head }: TestSchool, details = {}) {
  return head.must('POST', '/buses', { name: `Bus ${randomUUID().slice(0, 4)}`, ...details });
}

/** Gives each table of the buses' set-up a row. The pupil rides only to school, so her day still ends at the gate. */
export async function addBusRecords(school: TestSchool, pupil) {
  const { head } = school;
  const bus = await addBus(school, { stops: ['Clock Tower'], crewIds: [head.id] });
  await head.must('PATCH', `/students/${pupil.id}/bus`, {
    toSchool: { busId: bus.id, stopId: bus.stops[0].id },
  });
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
