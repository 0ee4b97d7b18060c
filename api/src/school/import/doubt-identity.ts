import { GRADES } from '#domain/grades';
import { compareNames } from './compare-names.js';
import { differ, sameName } from './person.js';
import type { PupilRow } from './pupil-row.js';
import type { Pupil } from './stored-roster.js';

function inSameClass({ grade, section }: PupilRow, { enrolment, present }: Pupil): boolean {
  return [enrolment, present].some(
    (each) =>
      each?.schoolClass.grade === grade &&
      (section === null || sameName(section, each.schoolClass.section)),
  );
}

/** Null where the row and the roster have nothing to compare. */
function sharesGuardian({ guardians }: PupilRow, { ties }: Pupil): boolean | null {
  const verdicts = guardians.flatMap((person) =>
    ties.flatMap(({ contact }) =>
      (['name', 'phone', 'email'] as const)
        .filter((key) => person[key] && contact[key])
        .map((key) =>
          key === 'name' ? sameName(person.name, contact.name) : person[key] === contact[key],
        ),
    ),
  );
  return verdicts.length > 0 ? verdicts.includes(true) : null;
}

/** How much, besides the number that found the pupil, shows that the row is theirs. */
function evidence(row: PupilRow, pupil: Pupil, foundByPen: boolean): number {
  const pen = !foundByPen && row.pen !== null && row.pen === pupil.pen;
  const birth = row.dateOfBirth !== null && row.dateOfBirth === pupil.dateOfBirth;
  const home = inSameClass(row, pupil) && sharesGuardian(row, pupil) === true;
  return Number(pen) * 4 + Number(birth) * 2 + Number(home);
}

function isCorrection(row: PupilRow, pupil: Pupil): boolean {
  const { grade } = pupil.enrolment.schoolClass;
  if (row.grade && !inSameClass(row, pupil) && sharesGuardian(row, pupil) === false) return false;
  const likeness = compareNames(row.name, pupil.name);
  const gradesUp = GRADES.indexOf(row.grade ?? grade) - GRADES.indexOf(grade);
  return likeness === 'variant' || (likeness === 'slip' && [0, 1].includes(gradesUp));
}

/**
 * A mistyped or reused number would give one child's history and alerts to another family. For a
 * row that renames a pupil: why it may be another child's, or the namesake whose it may be.
 */
export function doubtIdentity(
  row: PupilRow,
  pupil: Pupil,
  namesakes: Pupil[],
  foundByPen: boolean,
): Pupil | 'birth' | 'name' | null {
  if (differ(row.dateOfBirth, pupil.dateOfBirth)) return 'birth';
  const shown = evidence(row, pupil, foundByPen);
  // Twins share a birthday, a class and parents, so the row must fit this pupil better.
  const rival = namesakes.find((other) => evidence(row, other, foundByPen) >= shown);
  if (rival) return rival;
  return shown > 0 || isCorrection(row, pupil) ? null : 'name';
}
