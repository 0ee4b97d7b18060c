import type { Actor } from './agenda.js';
import { type Child, type Day, isLostBy } from './day.js';
import type { Dice } from './dice.js';
import { Phone } from './phone.js';
import { CHANCE, MEAN_MINUTES } from './rates.js';

// What a child and her family do by themselves. Her bus, her teacher and a trip move her too.

export const toGuardian = ({ contactId }: Child) => ({ to: contactId, byName: true });

/** The office has a desk, and always a signal. */
export const desk = ({ school, agenda, dice }: Day) =>
  new Phone(school.office, agenda, dice.for(`desk ${agenda.now}`));

export async function* liveDay(day: Day, child: Child): Actor {
  const dice = day.dice.for(child.name);
  const [bell, end] = [child.room.shift.bell, child.room.shift.end].map((at) => day.midnight + at);
  if (child.parent) {
    yield bell - 60;
    await child.parent.mark(child, child.isAbsent ? 'absent' : 'present');
  }
  if (child.isAbsent) return;
  yield bell - 58;
  child.place = 'road';
  const neverArrives = ['never arrives', 'never arrives, and no register is taken'] as const;
  if (isLostBy(day, child, ...neverArrives, 'is not at her stop', 'is not on the late bus')) return;
  child.missesBus = Boolean(child.bus) && !child.loss && dice.chance(CHANCE.missesBus);
  if (child.missesBus) child.mishap = 'missed her bus';
  if (!child.bus || child.missesBus) yield* walkIn(day, child, dice, bell);

  const isCollected = !child.loss && !child.goesOnTrip && dice.chance(CHANCE.collectedEarly);
  const leavesLessons = [
    'is reported missing',
    'walks out of the gate',
    'slips away before the roll',
  ];
  if (!isCollected && !leavesLessons.includes(child.loss)) return;
  yield dice.between(
    bell + 70,
    isCollected ? end - 30 : day.midnight + child.room.shift.lunch - 30,
  );
  if (child.place === 'school') yield* leaveLessons(day, child, dice);
}

function* walkIn(day: Day, child: Child, dice: Dice, bell: number) {
  if (child.loss === 'taps in late and never reaches class') yield bell + 25;
  else if (!child.loss && dice.chance(CHANCE.comesAfterBell))
    yield bell + dice.wait(MEAN_MINUTES.afterBell);
  else yield bell - dice.between(1, 25);
  child.place = 'school';
  const ways = ['taps in and never reaches class', 'taps in late and never reaches class'] as const;
  if (isLostBy(day, child, ...ways)) tapForEvidence(day, child, 'gate-in');
  else tap(day, child, 'gate-in', dice);
}

async function* leaveLessons(day: Day, child: Child, dice: Dice) {
  if (isLostBy(day, child, 'slips away before the roll')) return;
  if (isLostBy(day, child, 'walks out of the gate')) return tapForEvidence(day, child, 'gate-out');
  if (isLostBy(day, child, 'is reported missing')) {
    await child.room.teacher.must('POST', `/students/${child.id}/missing`, {});
    child.evidence = { at: day.agenda.now, sentAt: day.agenda.now };
    return;
  }
  child.place = 'home';
  await desk(day).sight([[child, 'released', toGuardian(child)]]);
  yield day.agenda.now + dice.between(1, 4);
  tap(day, child, 'gate-out', dice);
}

/** A reader that alternates takes a second tap for the other way. */
export function tap({ taps, agenda }: Day, child: Child, kind: string, dice: Dice) {
  if (!dice.chance(CHANCE.cardUsed)) return;
  taps.push({ child, kind, at: agenda.now - 0.1 });
  if (dice.chance(CHANCE.doubleTap))
    taps.push({ child, kind: dice.pick(['gate-in', 'gate-out']), at: agenda.now });
}

function tapForEvidence({ taps, agenda }: Day, child: Child, kind: string) {
  const at = agenda.now;
  taps.push({ child, kind, at, then: ({ sentAt }) => (child.evidence = { at, sentAt }) });
}

/** The program beside the gate's reader posts its taps once a minute. */
export async function* readCards(day: Day, shift): Actor {
  const { agenda, midnight } = day;
  const dice = day.dice.for(`reader ${shift.bell}`);
  const from = midnight + dice.between(shift.bell - 25, shift.end);
  const isCut = dice.chance(CHANCE.readerLosesSignal);
  const trouble = isCut ? { silence: [from, from + dice.between(5, 30)] } : {};
  const reader = new Phone(day.school.guard, agenda, dice, trouble);
  for (let minute = shift.bell - 25; minute < shift.end + 150; minute += 1) {
    yield midnight + minute;
    const own = day.taps.filter(({ child }) => child.room.shift === shift);
    day.taps = day.taps.filter((each) => !own.includes(each));
    const ticks = own.map(({ child, kind, at }) => [
      child,
      kind,
      { at: reader.clock(agenda.now - at) },
    ]);
    const entry = await reader.sight(ticks);
    for (const { then } of own) then?.(entry);
  }
}
