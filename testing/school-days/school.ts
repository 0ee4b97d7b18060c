import { createHmac } from 'node:crypto';
import type { App } from '../app.js';
import { addBus } from '../buses.js';
import { createSchool } from '../school.js';
import { addShift, setUpRollCalls } from '../shifts.js';
import { MARKING_FAMILY } from './rates.js';

const CLASS_SIZE = 50;
const RIDERS = 45;
export const STOPS = 5;

const SHIFTS = [
  { bell: 8 * 60, lunch: 11 * 60 + 30, end: 14 * 60, classes: 18, buses: 8 },
  { bell: 12 * 60 + 30, lunch: 15 * 60, end: 17 * 60 + 30, classes: 12, buses: 6 },
];

export const timeOf = (minute: number) => new Date(minute * 60_000).toISOString().slice(11, 16);
const range = (length: number) => Array.from({ length }, (_, n) => n);

export type BigSchool = Awaited<ReturnType<typeof buildSchool>>;

/** 1,500 pupils in two shifts and 30 classes. 630 of them ride 14 buses, and the rest have cards. */
export async function buildSchool(app: App) {
  const school = await createSchool(app);
  const [office, guard] = [await school.addStaff('office'), await school.addStaff('guard')];
  const shifts = SHIFTS.map((hours) => ({ ...hours, id: '', rollCalls: [] }));
  const [classes, pupils, buses] = [[], [], []];

  for (const shift of shifts) {
    for (const n of range(shift.classes)) {
      const id = await school.addClass(`${(n % 6) + 4}th`, `S${classes.length}`);
      const room = { id, shift, teacher: await school.addStaff('teacher', { classId: id }) };
      classes.push(room);
      pupils.push(...(await fillClass(school, room, pupils.length)));
    }
    const classIds = classes.filter((each) => each.shift === shift).map(({ id }) => id);
    const hours = {
      ...{ bellTime: timeOf(shift.bell), endTime: timeOf(shift.end) },
      rollCalls: [
        { name: 'After lunch', time: timeOf(shift.lunch) },
        { name: 'Home time', time: timeOf(shift.end), isHomeTime: true },
      ],
    };
    const { id, rollCalls } = await (shift === shifts[0]
      ? setUpRollCalls(school, hours)
      : addShift(school, classIds, hours));
    Object.assign(shift, { id, rollCalls });

    const riders = pupils.filter((each, n) => each.room.shift === shift && n % CLASS_SIZE < 23);
    for (const n of range(shift.buses)) {
      const own = riders.slice(0, RIDERS * shift.buses).filter((_, k) => k % shift.buses === n);
      const attendant = await school.addStaff('attendant');
      const { id } = await addBus(school, {
        ...{ name: `Bus ${buses.length + 1}`, usualMinutes: 60 },
        ...{ studentIds: own.map(({ id }) => id), crewIds: [attendant.id] },
      });
      const bus = { id, shift, attendant };
      buses.push(bus);
      for (const [k, rider] of own.entries()) Object.assign(rider, { bus, stop: k % STOPS });
    }
  }
  const people = [classes.map((each) => each.teacher), buses.map((each) => each.attendant)];
  for (const person of [
    office,
    guard,
    ...people.flat(),
    ...pupils.flatMap((each) => each.parent ?? []),
  ])
    staySignedIn(app, person);
  await app.db.query('analyze', []);
  return { head: school.head, office, guard, shifts, classes, buses, pupils };
}

function fillClass(school, room, before: number) {
  return Promise.all(
    range(CLASS_SIZE).map(async (n) => {
      const number = before + n;
      const details = { name: `Pupil ${String(number).padStart(4, '0')}`, classId: room.id };
      // Buses take every eighth or sixth pupil, so the families who mark are not every fourth.
      const marks = (number + Math.floor(number / 24)) % MARKING_FAMILY === 0;
      if (!marks) return { ...(await school.addPupil(details)), room };
      const { pupil, parent } = await school.addFamily(details);
      return { ...pupil, parent, room };
    }),
  );
}

/** The clock runs past a token's life all day long, and signing in again would be half of the work. */
function staySignedIn(app: App, person) {
  const [header, claims] = person.token.split('.');
  const lasting = { ...JSON.parse(Buffer.from(claims, 'base64url').toString()), exp: 2 ** 31 };
  const signed = `${header}.${Buffer.from(JSON.stringify(lasting)).toString('base64url')}`;
  const signature = createHmac('sha256', app.variables.JWT_SECRET)
    .update(signed)
    .digest('base64url');
  Object.assign(person, { token: `${signed}.${signature}`, credentials: undefined });
}
