import { type Actor, instantOf } from './agenda.js';
import { desk, tap, toGuardian } from './children.js';
import { type Child, classTrouble, type Day } from './day.js';
import type { Dice } from './dice.js';
import { Phone } from './phone.js';
import { CHANCE, MEAN_MINUTES } from './rates.js';

export const dateOf = ({ midnight }: Day) => instantOf(midnight + 12 * 60).slice(0, 10);

/** A class's register, its roll after lunch and its home-time roll. */
export async function* teach(day: Day, room): Actor {
  const { agenda, midnight } = day;
  const dice = day.dice.for(`class ${day.school.classes.indexOf(room)}`);
  const pupils = day.children.filter((each) => each.room === room);
  const newPhone = () => new Phone(room.teacher, agenda, dice, classTrouble(dice, agenda.now));

  yield midnight + room.shift.bell + dice.between(5, 15);
  if (room !== day.unregistered) await takeRegister(day, room, pupils, newPhone(), dice);
  yield midnight + room.shift.lunch + dice.between(0, 10);
  await takeRoll(day, room, pupils, newPhone(), dice, room.shift.rollCalls[0]);
  yield midnight + room.shift.end - dice.between(0, 5);
  await takeRoll(day, room, pupils, newPhone(), dice, room.shift.rollCalls[1]);
}

async function takeRegister(day: Day, room, pupils: Child[], phone: Phone, dice: Dice) {
  const marks = pupils.map((child) => {
    const isSlip = dice.chance(CHANCE.savedAbsentBySlip) && !child.loss;
    if (isSlip) child.mishap = 'saved absent by a slip';
    return {
      studentId: child.id,
      status: child.place === 'school' && !isSlip ? 'present' : 'absent',
    };
  });
  const entry = await phone.send(
    'PUT',
    () => `/classes/${room.id}/registers/${dateOf(day)}`,
    (takenAt) => ({ marks, takenAt, takenOnTheDay: true }),
  );
  for (const [n, child] of pupils.entries()) {
    child.register = { ...entry, status: marks[n].status };
    if (child.place === 'road' || child.place === 'bus') {
      child.mishap = child.bus && !child.missesBus ? 'on a late bus' : 'late for the register';
      day.agenda.start(admitLatecomer(day, child, dice.for(child.name)));
    }
  }
}

/** She walks to her class, where her teacher marks her late once the register has gone. */
async function* admitLatecomer(day: Day, child: Child, dice: Dice): Actor {
  while (child.place === 'road' || child.place === 'bus') yield day.agenda.now + 1;
  if (child.place !== 'school') return;
  yield Math.max(child.register.sentAt, day.agenda.now + 2 + dice.wait(MEAN_MINUTES.toFindChild));
  await child.room.teacher.correct(child, 'late', dateOf(day), 'Came late');
}

/** With a signal, the teacher goes by the product's list. Without, she knows who has gone. */
async function whoIsListed(room, pupils: Child[], phone: Phone) {
  if (!phone.hasSignal)
    return pupils.filter(
      ({ place, isFound }) => place === 'school' || (place === 'lost' && !isFound),
    );
  const { items } = await room.teacher.must('GET', `/classes/${room.id}/roll`);
  const listed = items.filter(({ standing }) => standing === 'expected');
  return pupils.filter(({ id }) => listed.some(({ studentId }) => studentId === id));
}

async function takeRoll(day: Day, room, pupils: Child[], phone: Phone, dice: Dice, rollCall) {
  const listed = await whoIsListed(room, pupils, phone);
  const ticks = listed.map((child) => {
    const own = dice.for(`${rollCall.name} ${child.name}`);
    if (stepsOut(child, own)) day.agenda.start(comeBack(day, child, phone, own, rollCall));
    if (child.place !== 'school') return [child, 'not-seen'];
    return rollCall.isHomeTime ? dismiss(day, child, own) : [child, 'seen'];
  });
  const entry = await phone.sight(ticks, undefined, { classId: room.id, rollCallId: rollCall.id });
  const byRoll = ['slips away before the roll', 'never arrives, and no register is taken'];
  for (const child of pupils) if (byRoll.includes(child.loss)) child.evidence ??= entry;
}

export function stepsOut(child: Child, dice: Dice) {
  if (child.loss || !['school', 'trip'].includes(child.place)) return false;
  if (!dice.chance(CHANCE.inToilet)) return false;
  Object.assign(child, { place: 'toilet', mishap: 'in the toilet' });
  return true;
}

async function* comeBack(day: Day, child: Child, phone: Phone, dice: Dice, rollCall): Actor {
  yield day.agenda.now + 0.1 + dice.wait(MEAN_MINUTES.toFindChild);
  child.place = 'school';
  await phone.sight([[child, 'seen', { byName: true }]]);
  if (!rollCall.isHomeTime || child.bus) return;
  yield day.agenda.now + 1;
  child.place = 'home';
  await phone.sight([[child, 'released', toGuardian(child)]]);
}

function dismiss(day: Day, child: Child, dice: Dice) {
  if (child.bus) return [child, 'seen'];
  const staysBack = !child.loss && dice.chance(CHANCE.staysBack);
  if (!staysBack) child.place = 'home';
  day.agenda.start(goHome(day, child, dice, staysBack));
  return staysBack
    ? [child, 'seen', { byName: true, place: 'Stays back' }]
    : [child, 'released', { to: 'met' }];
}

async function* goHome(day: Day, child: Child, dice: Dice, staysBack: boolean): Actor {
  if (staysBack) {
    yield day.agenda.now + dice.between(45, 120);
    child.place = 'home';
    await desk(day).sight([[child, 'released', toGuardian(child)]]);
  }
  yield day.agenda.now + dice.between(1, 10);
  tap(day, child, 'gate-out', dice);
}
