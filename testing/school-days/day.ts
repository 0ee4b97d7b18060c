import { type Agenda, DAY } from './agenda.js';
import type { Dice } from './dice.js';
import { type Loss, placeLosses } from './losses.js';
import type { Entry, Trouble } from './phone.js';
import { CHANCE } from './rates.js';
import type { BigSchool } from './school.js';

const TRIP_SIZE = 40;

/** A pupil on one day, as she really is. The product knows only what people record. */
export type Child = BigSchool['pupils'][number] & {
  place: 'home' | 'road' | 'bus' | 'school' | 'toilet' | 'trip' | 'lost';
  isAbsent: boolean;
  goesOnTrip: boolean;
  loss?: Loss;
  /** When she was really lost, and what was recorded that should raise her alarm. */
  lostAt?: number;
  evidence?: Entry;
  register?: Entry & { status: string };
  /** The last ordinary mishap of her day, to explain a false alarm. */
  mishap?: string;
};

export type Day = ReturnType<typeof planDay>;

/** Draws who is absent, which buses are late and which phones fail, and chooses who is lost. */
export function planDay(school: BigSchool, agenda: Agenda, seeded: Dice, number: number) {
  const dice = seeded.for('plan');
  // Sundays are off.
  const midnight = (number + Math.floor(number / 6)) * DAY;
  const children: Child[] = school.pupils.map((pupil) => ({
    ...pupil,
    ...{ place: 'home', isAbsent: dice.chance(CHANCE.absent), goesOnTrip: false },
  }));

  const runs = school.buses.map((bus) => {
    const [setsOut, leaves] = [midnight + bus.shift.bell - 55, midnight + bus.shift.end + 5];
    return {
      ...{ bus, setsOut, leaves, riders: children.filter((each) => each.bus === bus) },
      lateBy: dice.chance(CHANCE.lateBus) ? dice.between(10, 45) : 0,
      morning: busTrouble(dice, setsOut, midnight),
      home: busTrouble(dice, leaves, midnight),
    };
  });

  const hasTrip = number % 2 === 0;
  const tripRooms = hasTrip ? school.classes.slice(0, 3) : [];
  const keen = children.filter(({ room }, n) => tripRooms.includes(room) && n % 3 === 0);
  for (const child of keen.slice(0, TRIP_SIZE)) child.goesOnTrip = true;

  const day = {
    ...{ school, agenda, dice: seeded, number, midnight, children, runs, hasTrip },
    /** Its teacher forgets the morning register. */
    unregistered: dice.pick(school.classes.slice(3)),
    /** Cards that the gate's reader has read, and not yet posted. */
    taps: [] as { child: Child; kind: string; at: number; then?: (entry: Entry) => void }[],
  };
  placeLosses(day, dice);
  return day;
}

function busTrouble(dice: Dice, start: number, midnight: number): Trouble {
  if (dice.chance(CHANCE.phoneDies)) return { diesAt: start + dice.between(0, 45) };
  if (dice.chance(CHANCE.foundNextMorning))
    return { silence: [start + dice.between(0, 30), midnight + DAY + 6 * 60 + 30] };
  if (!dice.chance(CHANCE.busLosesSignal)) return {};
  const from = start + dice.between(0, 40);
  return { silence: [from, from + dice.between(5, 45)] };
}

/** Of a teacher's phone, from now. */
export function classTrouble(dice: Dice, now: number): Trouble {
  return dice.chance(CHANCE.classLosesSignal) ? { silence: [now, now + dice.between(5, 30)] } : {};
}

/** She is really lost from now, if this is her way to be. */
export function isLostBy({ agenda }: Day, child: Child, ...ways: Loss[]) {
  if (!ways.includes(child.loss) || child.lostAt) return false;
  Object.assign(child, { place: 'lost', lostAt: agenda.now });
  return true;
}
