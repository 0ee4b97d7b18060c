import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import { dayInFull } from '#domain/school/enrolment-days';
import type { Notes } from '../../files/notes.js';
import { askOfLookalikes } from './ask-of-lookalikes.js';
import { checkRollNumbers } from './check-roll-numbers.js';
import { checkContactCounts } from './contact-limit.js';
import type { ImportDays } from './import-days.js';
import { matchByName } from './match-by-name.js';
import { matchByNumber } from './match-by-number.js';
import { placeInClasses } from './place-in-classes.js';
import { planContacts } from './plan-contacts.js';
import { planKnownPupil, planNewPupil } from './plan-pupil.js';
import { Plan } from './plan.js';
import type { PupilRow } from './pupil-row.js';
import type { Pupil, Roster } from './stored-roster.js';
import { planNotes } from './plan-notes.js';
import { planRides } from './plan-rides.js';
import { planShifts } from './plan-shifts.js';

/** Works out what the rows mean for the roster, or throws what is wrong with them. */
export function planImport(
  rows: PupilRow[],
  roster: Roster,
  days: ImportDays,
  notes: Notes,
): { plan: Plan; missing: Pupil[] } {
  const matches = matchByNumber(rows, roster.pupils);
  const classes = placeInClasses(rows, roster.classes, matches, notes);
  const undecided = matchByName(classes, roster.pupils, matches);
  askOfLookalikes(classes, roster.pupils, matches, undecided);
  notes.throwIfErrors();

  const matched = new Set(matches.values());
  const others = roster.pupils.filter((pupil) => !matched.has(pupil));
  const plan = new Plan();
  for (const [row, schoolClass] of classes) {
    const pupil = matches.get(row);
    if (pupil) planKnownPupil(plan, row, pupil, schoolClass, days);
    else planNewPupil(plan, row, schoolClass, days);
  }
  checkRollNumbers(plan, roster.pupils, days, notes);
  notes.throwIfErrors();
  planContacts(plan, roster.contacts);
  checkContactCounts(plan);
  planNotes(plan);
  planShifts(plan, roster.shifts, notes);
  planRides(plan, roster.buses, notes);
  notes.throwIfErrors();
  warnOfPromotion(plan, days, notes);
  if (days.joinedOn) warnOfLaterJoiners(plan, days.joinedOn, notes);

  const covered = new Set([...classes.values()].map(({ id }) => id));
  const missing = others.filter(
    ({ enrolment, present }) =>
      (enrolment.lastDay ?? days.today) >= days.today &&
      covered.has((present ?? enrolment).schoolClass.id),
  );
  return { plan, missing };
}

function warnOfLaterJoiners({ entries }: Plan, joinedOn: string, notes: Notes): void {
  const count = entries.filter(({ pupil }) => pupil.joinedOn > joinedOn).length;
  if (count === 0) return;
  const who = plural('{{count}} pupil who is', '{{count}} pupils who are', count);
  notes.warn(
    null,
    null,
    t(
      "{{joinedOn}} is before the first day of {{who}} already on the roster, and an import does not change that day. The joining date can be changed on the pupil's page.",
      { joinedOn: formatDay(joinedOn), who },
    ),
  );
}

function warnOfPromotion({ entries }: Plan, { promotion }: ImportDays, notes: Notes): void {
  if (!promotion) return;
  const count = entries.filter(
    ({ isNew, pupil }) => isNew && pupil.joinedOn < promotion.day,
  ).length;
  if (count === 0) return;
  notes.warn(
    null,
    null,
    t(
      "New pupils who join before the promotion on {{day}}, and go up with their class: {{count}}. For next year's admissions, give that day as the joining date.",
      { day: dayInFull(promotion.day), count },
    ),
  );
}
