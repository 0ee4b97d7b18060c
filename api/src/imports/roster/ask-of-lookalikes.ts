import { t } from '#domain/language';
import { isShorterName, nameKey } from '#domain/names';
import { rowName } from '../notes.js';
import { compareNames, sound } from './compare-names.js';
import type { Matches } from './match-by-number.js';
import { differ, haveTwoNumbers } from './person.js';
import type { PupilRow } from './read-pupils.js';
import { described, type Pupil, type StoredClass } from './stored-roster.js';

/** Bounds the comparisons for a word as common as Kumar. The name's other words still find the pupil. */
const MOST_A_KEY = 30;
const MOST_CHOICES = 5;

const wordsIn = (classId: string, name: string): string[] =>
  nameKey(name)
    .split(' ')
    .map((word) => `${classId} ${sound(word)}`);

const traitsOf = (name: string, traits: (string | null)[]): string[] =>
  traits.flatMap((trait) => (trait ? `${nameKey(name)} ${trait}` : []));

/**
 * A row that matched nobody may still be a pupil on the roster: under a shorter, longer or respelt
 * name in the same class, or under the same name with a birthday or a guardian's address in common.
 * Guessing would give one child two records, or two children one, so the office is asked.
 */
export function askOfLookalikes(
  classes: Map<PupilRow, StoredClass>,
  pupils: Pupil[],
  matches: Matches,
  undecided: Set<PupilRow>,
): void {
  const index = indexOf(pupils, new Set(matches.values()));
  const find = (keys: string[]): Pupil[] => [
    ...new Set(keys.flatMap((key) => index.get(key) ?? [])),
  ];
  const claimed = new Map<Pupil, PupilRow>();

  for (const [row, schoolClass] of index.size > 0 ? classes : []) {
    if (matches.has(row) || undecided.has(row)) continue;
    const { name, dateOfBirth, guardians, cells } = row;
    const kin = find(
      traitsOf(name, [dateOfBirth, ...guardians.flatMap(({ phone, email }) => [phone, email])]),
    );
    const classmates = find(wordsIn(schoolClass.id, name)).filter(
      (pupil) =>
        !haveTwoNumbers(row, pupil) &&
        !differ(dateOfBirth, pupil.dateOfBirth) &&
        compareNames(name, pupil.name) === 'variant',
    );
    const alike = [
      ...new Set([...kin.filter((pupil) => !haveTwoNumbers(row, pupil)), ...classmates]),
    ];
    if (alike.length === 0) {
      if (kin[0]) {
        const message = t('This is a new pupil, but looks like {{alike}}, who is on the roster', {
          alike: described(kin[0]),
        });
        cells.warn(null, message);
      }
      continue;
    }

    const offered = alike.slice(0, MOST_CHOICES);
    const answer = cells.ask('name', {
      message: t('Is {{name}} the same child as {{pupils}}?', {
        name,
        pupils: offered.map(described).join(` ${t('or')} `),
      }),
      choices: [
        ...offered.map((pupil) => ({
          value: pupil.id,
          label: t('Yes, {{name}}', {
            name: [pupil.name, pupil.admissionNo].filter(Boolean).join(', '),
          }),
        })),
        { value: 'new', label: t('No, a new pupil') },
      ],
    });
    const pupil = offered.find(({ id }) => id === answer);
    if (!pupil) continue;
    const earlier = claimed.get(pupil);
    if (earlier) {
      cells.error(
        'name',
        t('This row and {{row}} are both {{pupil}}', {
          row: rowName(earlier.cells),
          pupil: described(pupil),
        }),
      );
    }
    claimed.set(pupil, row);
    matches.set(row, pupil);
    if (isShorterName(name, pupil.name)) row.name = pupil.name;
  }
}

function indexOf(pupils: Pupil[], matched: Set<Pupil>): Map<string, Pupil[]> {
  const index = new Map<string, Pupil[]>();
  for (const pupil of pupils.filter((each) => !matched.has(each))) {
    const { name, dateOfBirth, ties, present, enrolment } = pupil;
    const addresses = ties.flatMap(({ contact }) => [contact.phone, contact.email]);
    for (const key of [
      ...wordsIn((present ?? enrolment).schoolClass.id, name),
      ...traitsOf(name, [dateOfBirth, ...addresses]),
    ]) {
      const others = index.get(key) ?? [];
      if (others.length < MOST_A_KEY) index.set(key, [...others, pupil]);
    }
  }
  return index;
}
