import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import type { Notes } from '../notes.js';
import { pace } from '../pace.js';
import { matchByName } from './match-by-name.js';
import { matchByNumber } from './match-by-number.js';
import { placeInClasses } from './place-in-classes.js';
import { planContacts } from './plan-contacts.js';
import { type ImportDays, planKnownPupil, planNewPupil } from './plan-pupil.js';
import { Plan } from './plan.js';
import type { PupilRow } from './read-pupils.js';
import { described, type Pupil, type Roster } from './stored-roster.js';

/** Works out what the rows mean for the roster, or throws what is wrong with them. */
export async function planImport(
  rows: PupilRow[],
  roster: Roster,
  days: ImportDays,
  notes: Notes,
): Promise<{ plan: Plan; missing: Pupil[] }> {
  const matches = await matchByNumber(rows, roster.pupils);
  const classes = await placeInClasses(rows, roster.classes, matches, notes);
  await matchByName(classes, roster.pupils, matches);
  notes.throwIfErrors();

  const matched = new Set(matches.values());
  const others = roster.pupils.filter((pupil) => !matched.has(pupil));
  const plan = new Plan();
  for (const [row, schoolClass] of classes) {
    await pace();
    const pupil = matches.get(row);
    if (pupil) planKnownPupil(plan, row, pupil, schoolClass, days);
    else planNewPupil(plan, row, schoolClass, days);
  }
  notes.throwIfErrors();
  await planContacts(plan, roster.contacts);
  await warnOfLookalikes(plan, others);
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
  const who = count === 1 ? t('1 pupil who is') : t('{{count}} pupils who are', { count });
  notes.warn(
    null,
    null,
    t(
      "{{joinedOn}} is before the first day of {{who}} already on the roster, and an import does not change that day. The joining date can be changed on the pupil's page.",
      { joinedOn: formatDay(joinedOn), who },
    ),
  );
}

/** A changed number, or a new class in a file with no numbers, makes a second record of one child. */
async function warnOfLookalikes(plan: Plan, others: Pupil[]): Promise<void> {
  const keysOf = ({ name, dateOfBirth, ties }: Pupil): string[] =>
    [dateOfBirth, ...ties.flatMap(({ contact }) => [contact.phone, contact.email])].flatMap(
      (trait) => (trait ? `${nameKey(name)} ${trait}` : []),
    );
  const index = new Map<string, Pupil>();
  for (const pupil of others) {
    await pace();
    for (const key of keysOf(pupil)) index.set(key, pupil);
  }
  for (const { row, pupil, isNew } of index.size > 0 ? plan.entries : []) {
    await pace();
    const [alike] = isNew ? keysOf(pupil).flatMap((key) => index.get(key) ?? []) : [];
    if (alike)
      row.cells.warn(
        null,
        t('This is a new pupil, but looks like {{alike}}, who is on the roster', {
          alike: described(alike),
        }),
      );
  }
}
