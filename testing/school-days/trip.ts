import type { Actor } from './agenda.js';
import { tap } from './children.js';
import { type Child, classTrouble, type Day, isLostBy } from './day.js';
import { Phone } from './phone.js';
import { MEAN_MINUTES } from './rates.js';
import { timeOf } from './school.js';
import { dateOf, stepsOut } from './teachers.js';

const [LEAVES, COUNTS, RETURNS] = [9 * 60 + 30, 11 * 60, 13 * 60];

/** Pupils of three classes go out through the gate, are counted once while away, and come back. */
export async function* leadTrip(day: Day): Actor {
  const { agenda, midnight, school } = day;
  const dice = day.dice.for('trip');
  const leader = school.classes[0].teacher;
  const listed = day.children.filter(({ goesOnTrip }) => goesOnTrip);
  const studentIds = listed.map(({ id }) => id);
  yield midnight + 7 * 60;
  const { id: tripId } = await school.office.must('POST', '/trips', {
    ...{ name: 'The zoo', date: dateOf(day), leaderId: leader.id, studentIds, asksConsent: false },
    ...{ leavesAt: timeOf(LEAVES), returnsAt: timeOf(RETURNS) },
  });
  await school.office.must('PUT', `/trips/${tripId}/consents`, { studentIds, answer: 'yes' });

  const newPhone = () => new Phone(leader, agenda, dice, classTrouble(dice, agenda.now));
  const count = (phone: Phone, children: Child[], more = {}) =>
    phone.sight(
      children.map((child) => [child, child.place === 'trip' ? 'seen' : 'not-seen']),
      () => ({ tripId, ...more }),
    );
  const party = () => listed.filter(({ place }) => place === 'trip');

  yield midnight + LEAVES;
  for (const child of listed) if (child.place === 'school') child.place = 'trip';
  await count(newPhone(), party());
  yield agenda.now + 2;
  for (const child of party()) tap(day, child, 'gate-out', dice);

  yield midnight + COUNTS;
  const [phone, counted] = [newPhone(), party()];
  const stray = counted.find((child) => isLostBy(day, child, 'strays on the trip'));
  const inToilet = counted.filter((child) => stepsOut(child, dice));
  const entry = await count(phone, counted);
  if (stray) stray.evidence = entry;
  for (const child of inToilet) {
    yield agenda.now + 0.1 + dice.wait(MEAN_MINUTES.toFindChild);
    child.place = 'trip';
    await phone.sight([[child, 'seen', { byName: true, tripId }]]);
  }

  yield midnight + RETURNS + dice.between(0, 30);
  for (const child of party()) tap(day, child, 'gate-in', dice);
  await count(newPhone(), party(), { isReturn: true });
  for (const child of party()) child.place = 'school';
}
