import { randomUUID } from 'node:crypto';
import { t } from '#domain/language';
import type { Notes } from '../../files/notes.js';
import { readSection } from './class-names.js';
import { Fault } from '../../files/values/reading.js';
import type { Matches } from './match-by-number.js';
import type { PupilRow } from './pupil-row.js';
import type { StoredClass } from './stored-roster.js';

const ONLY_SECTION = 'A';

/** A section named "A-1" on the screen reads as "A 1" in a file. */
function keyOf(grade: string, section: string): string {
  const read = readSection(section);
  return `${grade} ${(read instanceof Fault ? section : read).toLowerCase()}`;
}

/** Each row's class. One that the school lacks is made up here, and saved if a pupil joins it. */
export function placeInClasses(
  rows: PupilRow[],
  stored: StoredClass[],
  matches: Matches,
  notes: Notes,
): Map<PupilRow, StoredClass> {
  const known = new Map(stored.map((each) => [keyOf(each.grade, each.section), each]));
  function classFor(grade: StoredClass['grade'], section: string): StoredClass {
    const schoolClass = known.get(keyOf(grade, section)) ?? { id: randomUUID(), grade, section };
    known.set(keyOf(grade, section), schoolClass);
    return schoolClass;
  }
  for (const { grade, section } of rows) if (grade && section) classFor(grade, section);
  const byGrade = Map.groupBy(known.values(), ({ grade }) => grade);

  const classes = new Map<PupilRow, StoredClass>();
  const assumed = new Set<string>();
  for (const row of rows) {
    const pupil = matches.get(row);
    const held = (pupil?.present ?? pupil?.enrolment)?.schoolClass;
    const grade = row.grade ?? held?.grade;
    if (!grade) {
      row.cells.error(
        'class',
        t('The class is not given. Add it to the file, or choose one for the import.'),
      );
      continue;
    }
    const sections = byGrade.get(grade) ?? [];
    const section = row.section ?? (held?.grade === grade ? held.section : null);
    if (section === null && sections.length > 1) {
      row.cells.error(
        'section',
        t('The section is not given, and {{grade}} has several', { grade }),
      );
      continue;
    }
    if (section === null && sections.length === 0) assumed.add(grade);
    classes.set(row, classFor(grade, section ?? sections[0]?.section ?? ONLY_SECTION));
  }
  if (assumed.size > 0) {
    notes.warn(
      null,
      null,
      t('No section is given for {{grades}}, so it is {{section}}', {
        grades: [...assumed].join(', '),
        section: ONLY_SECTION,
      }),
    );
  }
  return classes;
}
