import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import { rowName } from '../../files/notes.js';
import type { Matches } from './match-by-number.js';
import { differ, haveTwoNumbers, type Person } from './person.js';
import type { PupilRow } from './pupil-row.js';
import { described, type Pupil, type StoredClass } from './stored-roster.js';

/** Namesakes are compared in pairs. No real class has this many. */
const MOST_NAMESAKES = 30;

/** The values of each kind that may tell namesakes apart. */
type Traits = (string | null)[][];

function traitsOf(dateOfBirth: string | null, rollNo: string | null, people: Person[]): Traits {
  return [
    [dateOfBirth],
    [rollNo],
    people.map(({ name }) => name && nameKey(name)),
    people.map(({ phone }) => phone),
    people.map(({ email }) => email),
  ].map((values) => values.filter(Boolean));
}

const ofRow = (row: PupilRow): Traits => traitsOf(row.dateOfBirth, row.rollNo, row.guardians);
const ofPupil = (pupil: Pupil): Traits =>
  traitsOf(
    pupil.dateOfBirth,
    pupil.enrolment.rollNo,
    pupil.ties.map((tie) => tie.contact),
  );

/** For each kind: 1 where they agree, -1 where they differ, 0 where either is silent. */
function compare(a: Traits, b: Traits): number[] {
  return a.map((values, kind) => {
    const others = b[kind] ?? [];
    if (values.length === 0 || others.length === 0) return 0;
    return values.some((value) => others.includes(value)) ? 1 : -1;
  });
}

/** Roll numbers are dealt again when a pupil joins, so they count least. */
function likeness(row: PupilRow, pupil: Pupil): number {
  const weights = [4, 1, 2, 2, 2];
  return compare(ofRow(row), ofPupil(pupil)).reduce(
    (sum, each, kind) => sum + each * (weights[kind] ?? 0),
    0,
  );
}

/** Another number or another date of birth is another pupil. */
function mayBe(row: PupilRow, other: Pupil | PupilRow): boolean {
  return !haveTwoNumbers(row, other) && !differ(row.dateOfBirth, other.dateOfBirth);
}

/** Adds to `matches` the rows that a name within the class identifies, and gives those in error. */
export function matchByName(
  classes: Map<PupilRow, StoredClass>,
  pupils: Pupil[],
  matches: Matches,
): Set<PupilRow> {
  const undecided = new Set<PupilRow>();
  const groups = new Map<string, { rows: PupilRow[]; stored: Pupil[] }>();
  for (const [row, { id }] of classes) {
    const key = `${id} ${nameKey(row.name)}`;
    const group = groups.get(key) ?? { rows: [], stored: [] };
    group.rows.push(row);
    groups.set(key, group);
  }
  const taken = new Set(matches.values());
  for (const pupil of pupils.filter((each) => !taken.has(each))) {
    const { id } = (pupil.present ?? pupil.enrolment).schoolClass;
    groups.get(`${id} ${nameKey(pupil.name)}`)?.stored.push(pupil);
  }

  for (const { rows, stored } of groups.values()) {
    const open = rows.filter((row) => !matches.has(row));
    if (rows.length + stored.length > MOST_NAMESAKES * 2) {
      for (const row of open.filter((each) => !each.admissionNo && !each.pen)) {
        undecided.add(row);
        row.cells.error(
          'name',
          t('Too many pupils of this class have this name. Please add admission numbers.'),
        );
      }
    } else if (areDistinct(open, rows)) {
      for (const row of pair(open, stored, matches)) undecided.add(row);
    } else {
      for (const row of open) undecided.add(row);
    }
  }
  return undecided;
}

function areDistinct(open: PupilRow[], rows: PupilRow[]): boolean {
  for (const row of open.toReversed()) {
    const twin = rows.find(
      (other) =>
        other !== row && mayBe(row, other) && !compare(ofRow(row), ofRow(other)).includes(-1),
    );
    if (twin) {
      row.cells.error(
        'name',
        t(
          '{{name}} of this class is also in {{row}}. If they are two pupils, give each {{detail}} that tells them apart.',
          {
            name: row.name,
            row: rowName(twin.cells),
            detail:
              row.dateOfBirth && twin.dateOfBirth
                ? t('an admission number')
                : t('an admission number or a date of birth'),
          },
        ),
      );
      return false;
    }
  }
  return true;
}

/** Gives the rows that fit several pupils equally. */
function pair(rows: PupilRow[], stored: Pupil[], matches: Matches): PupilRow[] {
  const pairs = rows.flatMap((row) =>
    stored
      .filter((pupil) => mayBe(row, pupil))
      .map((pupil) => ({ row, pupil, score: likeness(row, pupil) })),
  );
  const taken = new Set<Pupil>();
  const isOpen = ({ row, pupil }: (typeof pairs)[number]): boolean =>
    !matches.has(row) && !taken.has(pupil);

  for (const best of pairs.sort((a, b) => b.score - a.score)) {
    if (!isOpen(best)) continue;
    const rivals = pairs.filter(
      (other) =>
        other !== best && isOpen(other) && (other.row === best.row || other.pupil === best.pupil),
    );
    if (rivals.some(({ score }) => score >= best.score || best.score <= 0)) continue;
    matches.set(best.row, best.pupil);
    taken.add(best.pupil);
  }

  const unsettled = Map.groupBy(pairs.filter(isOpen), (each) => each.row);
  for (const [row, [first]] of unsettled) {
    if (!first) continue;
    row.cells.error(
      'name',
      t(
        'This may be {{pupil}}, or another pupil of that name. Give the pupil on the roster an admission number on their page. Then give this row the same number if it is that pupil, or another if it is not.',
        { pupil: described(first.pupil) },
      ),
    );
  }
  return [...unsettled.keys()];
}
