import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import { DIRECTIONS } from '#domain/school/buses';
import { Account } from '#platform/entities/accounts';
import type { Tx } from '#platform/sql';
import { resetDemoAccounts } from '../../accounts/identity/account.js';
import { makeCards } from '../../safety/cards/make-cards.js';
import { addBuses, saveStops } from '../../school/buses/save-buses.js';
import { setCrew } from '../../school/buses/save-crew.js';
import { saveSeats } from '../../school/buses/save-riders.js';
import { joinStaff } from '../../school/staff/join-staff.js';
import { DEMO, demoId, mobileOf } from './school.js';

/** Each takes every fourth pupil of its classes. The first has the demo child, and the barred uncle's niece. */
const BUSES = [
  {
    attendant: 'Sunita Yadav',
    stops: ['Demo Enclave', 'Clock Tower', 'Lake Road'],
    classes: ['5th-A'],
  },
  {
    attendant: 'Mohan Lal',
    stops: ['Old Fort', 'Sabzi Mandi', 'Post Office', 'Water Tank'],
    classes: ['3rd-B', '4th-C', '7th-B', '9th-A'],
  },
  {
    attendant: 'Geeta Rawat',
    stops: ['Railway Colony', 'District Park', 'Metro Gate 2', 'Nehru Chowk'],
    classes: ['4th-A', '6th-C', '8th-B', '10th-C'],
  },
].map((bus, index) => {
  const number = index + 1;
  const email = index === 0 ? DEMO_ACCOUNTS.attendant.email : `attendant.${number}@demo.example`;
  const ids = { id: demoId(`bus ${number}`), accountId: demoId(`attendant ${number}`) };
  return { ...bus, ...ids, email, name: `Bus ${number}` };
});
const ROLL_NUMBERS = [1, 5, 9, 13, 17, 21, 25, 29];

/** Three buses, each with stops, riders who have cards, and an attendant. */
export async function addDemoBuses(tx: Tx): Promise<void> {
  const { schoolId } = DEMO;
  // The demo's accounts have one password, and hashing it again would slow the seed.
  const { state, city, passwordHash } = await tx.em.findOneOrFail(Account, DEMO.headId, {
    refresh: true,
  });
  await resetDemoAccounts(
    tx,
    BUSES.map(({ id, accountId, attendant: name, email }) => ({
      ...{ id: accountId, userType: 'school' as const, name, email, state, city, passwordHash },
      ...(id === DEMO.busId && mobileOf('attendant')),
    })),
  );
  await addBuses(tx, schoolId, BUSES);
  for (const { id: busId, accountId, name: bus, classes, ...rest } of BUSES) {
    await joinStaff(tx, { accountId, schoolId, role: 'attendant' });
    await setCrew(tx, schoolId, busId, [accountId]);
    const stops = rest.stops.map((name, position) => ({
      ...{ id: demoId(`${bus} ${name}`), busId, name, position },
    }));
    await saveStops(tx, schoolId, stops);
    const riders = classes.flatMap((name) => ROLL_NUMBERS.map((n) => demoId(`pupil ${name} ${n}`)));
    const seats = riders.flatMap((studentId, index) => {
      const stopId = stops[index % stops.length]?.id;
      return DIRECTIONS.map((direction) => ({ studentId, direction, busId, stopId }));
    });
    await saveSeats(tx, schoolId, seats);
    await makeCards(tx, schoolId, riders);
  }
}
