import type { App } from '../app.js';
import { inboxOf } from '../safety/messages.js';
import { Agenda, DAY, STEP } from './agenda.js';
import { answererOf } from './answers.js';
import { driveHome, driveToSchool } from './attendants.js';
import { liveDay, readCards } from './children.js';
import { type Child, type Day, planDay } from './day.js';
import { Dice } from './dice.js';
import { LOSSES } from './losses.js';
import { buildSchool, timeOf } from './school.js';
import { teach } from './teachers.js';
import { leadTrip } from './trip.js';

/** A wait of the product's may end a step late, and one alarm has up to three waits. */
const LEEWAY = 3 * STEP;

/** Plays those days through the API and the worker, and judges them by the mail that went out. */
export async function playDays(app: App, days: number, seed: string, afterDay) {
  const agenda = new Agenda(app);
  const school = await buildSchool(app);
  const [newMessages, answerIssues] = [inboxOf(app), answererOf(app)];
  const outcome = { families: school.pupils.length, lost: [], late: [], falseAlarms: [] };

  for (let number = 0; number < days; number += 1) {
    const day = planDay(school, agenda, new Dice(`${seed} ${number}`), number);
    const actors = [
      ...day.children.map((child) => liveDay(day, child)),
      ...day.runs.flatMap((run) => [driveToSchool(day, run), driveHome(day, run)]),
      ...school.classes.map((room) => teach(day, room)),
      ...school.shifts.map((shift) => readCards(day, shift)),
      ...(day.hasTrip ? [leadTrip(day)] : []),
    ];
    for (const actor of actors) agenda.start(actor);
    // On to the next morning, when the phones that were left on the buses are found.
    await agenda.runUntil(day.midnight + DAY + 6 * 60 + 45, async () => {
      for (const message of await newMessages()) if (message.kind === 'alert') hear(day, message);
      await answerIssues(day);
    });
    judge(day, outcome);
    afterDay(number + 1, outcome);
  }
  return outcome;
}

/** Notes when each child's family and the staff were first told that she is missing. */
function hear({ children, agenda }: Day, { to, words, group }) {
  for (const [, number] of words.matchAll(/Pupil (\d{4})/g)) {
    const child = children[Number(number)];
    const isLost = child.lostAt <= agenda.now;
    if (to === child.email && !isLost)
      child.falseAlarm ??= `${timeOf(agenda.now)}, ${child.mishap ?? child.place}`;
    else if (isLost && to === child.email && !group) child.familyToldAt ??= agenda.now;
    else if (isLost) child.staffToldAt ??= agenda.now;
  }
}

function judge({ children, number }: Day, outcome) {
  const about = ({ name }: Child) => `Day ${number + 1}, ${name}`;
  for (const child of children) {
    if (child.falseAlarm) outcome.falseAlarms.push(`${about(child)}: ${child.falseAlarm}`);
    if (!child.loss) continue;
    if (!child.lostAt) throw new Error(`${about(child)} was not lost, as one who ${child.loss}`);
    outcome.lost.push(child.loss);
    const due = LOSSES[child.loss].due(child);
    for (const [who, toldAt = Infinity] of [
      ['staff', child.staffToldAt],
      ['family', child.familyToldAt],
    ]) {
      if (toldAt <= due[who] + LEEWAY) continue;
      const told = toldAt === Infinity ? 'never' : timeOf(toldAt);
      outcome.late.push(
        `${about(child)} ${child.loss}: ${who} due ${timeOf(due[who])}, told ${told}`,
      );
    }
  }
}
