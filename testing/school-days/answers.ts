import type { App } from '../app.js';
import { whereIs } from '../sightings.js';
import type { Actor } from './agenda.js';
import { desk, toGuardian } from './children.js';
import type { Child, Day } from './day.js';
import { MEAN_MINUTES } from './rates.js';

// What the office and the families do when the product asks where a child is.

/** Long enough for every alarm that is due to have gone. */
const SEARCH_MINUTES = 30;

/** The office says by name where the child really is. */
function accountFor(day: Day, child: Child) {
  const isIn = child.place === 'school';
  return desk(day).sight([
    isIn ? [child, 'seen', { byName: true }] : [child, 'released', toGuardian(child)],
  ]);
}

/** The office is told at once of a child whom a run has not ticked off. */
export async function* askAfter(day: Day, child: Child, toldAt: number): Actor {
  child.mishap = 'not ticked off';
  yield toldAt + day.dice.for(`ask ${child.name}`).wait(MEAN_MINUTES.toAnswerQuestion);
  if ((await whereIs(day.school.office, child)).state === 'on-bus' && child.place !== 'bus')
    await accountFor(day, child);
}

/** The office is told after 30 minutes of a rider who is on no list. */
export async function* ringHome(day: Day, child: Child, mishap: string): Actor {
  child.mishap = mishap;
  const toldAt = day.midnight + child.room.shift.end + 30;
  yield toldAt + day.dice.for(`ring ${child.name}`).wait(MEAN_MINUTES.toChaseUpHandover);
  while (child.place === 'bus') yield day.agenda.now + 1;
  if ((await whereIs(day.school.office, child)).state === 'at-school') await accountFor(day, child);
}

/** Gives a function that sets somebody to answer each issue that has opened since it was last called. */
export function answererOf(app: App) {
  const known = new Set<string>();
  const isOpen = async (id: string) =>
    (await app.db.query('select from issue where id = $1 and not accounted_for', [id])).length > 0;

  async function* look(day: Day, child: Child, issueId: string): Actor {
    const dice = day.dice.for(`search ${child.name}`);
    yield (
      day.agenda.now +
      (child.place === 'lost' ? SEARCH_MINUTES : dice.wait(MEAN_MINUTES.toFindChild))
    );
    while (['road', 'bus', 'toilet', 'trip'].includes(child.place)) yield day.agenda.now + 1;
    if (!(await isOpen(issueId))) return;
    if (child.place === 'lost') Object.assign(child, { place: 'home', isFound: true });
    await accountFor(day, child);
  }

  /** The guardian of a child who missed her bus is taking her to school. */
  async function* reply(day: Day, child: Child, issueId: string): Actor {
    yield day.agenda.now + day.dice.for(`reply ${child.name}`).wait(MEAN_MINUTES.toAnswerQuestion);
    if (await isOpen(issueId))
      await child.parent.must('POST', `/issues/${issueId}/replies`, { answer: 'at-home' });
  }

  return async (day: Day) => {
    const open = await app.db.query(
      `select issue.id, student_id, kind, round from issue join student on student.id = student_id
       where not accounted_for and (kind = 'missing' or causes ? 'bus') order by name`,
      [],
    );
    for (const { id, studentId, kind, round } of open) {
      if (known.has(`${id} ${kind} ${round}`)) continue;
      known.add(`${id} ${kind} ${round}`);
      const child = day.children.find((each) => each.id === studentId);
      if (kind === 'missing') day.agenda.start(look(day, child, id));
      else if (child.missesBus) day.agenda.start(reply(day, child, id));
    }
  };
}
