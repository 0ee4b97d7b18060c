import { t } from '#domain/language';
import { isShorterName } from '#domain/names';
import { rowName } from '../../files/notes.js';
import { isVariant, type Spelling, spellingOf } from './compare-names.js';
import type { Matches } from './match-by-number.js';
import { differ, haveTwoNumbers } from './person.js';
import type { PupilRow } from './pupil-row.js';
import { described, type Pupil, type StoredClass } from './stored-roster.js';

/** Bounds the comparisons for a word as common as Kumar. The name's other words still find the pupil. */
const MOST_A_KEY = 30;
const MOST_CHOICES = 5;

const wordsIn = (classId: string, { words }: Spelling): string[] =>
  words.map(({ sound }) => `${classId} ${sound}`);

const traitsOf = ({ words }: Spelling, traits: (string | null)[]): string[] =>
  traits.flatMap((trait) => (trait ? `${words.map(({ text }) => text).join(' ')} ${trait}` : []));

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
  const matched = new Set(matches.values());
  const spellings = new Map(
    pupils.filter((pupil) => !matched.has(pupil)).map((pupil) => [pupil, spellingOf(pupil.name)]),
  );
  const index = indexOf(spellings);
  const find = (keys: string[]): Pupil[] => [
    ...new Set(keys.flatMap((key) => index.get(key) ?? [])),
  ];
  const claimed = new Map<Pupil, PupilRow>();

  for (const [row, schoolClass] of index.size > 0 ? classes : []) {
    if (matches.has(row) || undecided.has(row)) continue;
    const { name, dateOfBirth, guardians, cells } = row;
    const spelling = spellingOf(name);
    const kin = find(
      traitsOf(spelling, [dateOfBirth, ...guardians.flatMap(({ phone, email }) => [phone, email])]),
    );
    const classmates = find(wordsIn(schoolClass.id, spelling)).filter(
      (pupil) =>
        !haveTwoNumbers(row, pupil) &&
        !differ(dateOfBirth, pupil.dateOfBirth) &&
        isVariant(spelling, spellings.get(pupil) ?? spellingOf(pupil.name)),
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

function indexOf(spellings: Map<Pupil, Spelling>): Map<string, Pupil[]> {
  const index = new Map<string, Pupil[]>();
  for (const [pupil, spelling] of spellings) {
    const { dateOfBirth, ties, present, enrolment } = pupil;
    const addresses = ties.flatMap(({ contact }) => [contact.phone, contact.email]);
    for (const key of [
      ...wordsIn((present ?? enrolment).schoolClass.id, spelling),
      ...traitsOf(spelling, [dateOfBirth, ...addresses]),
    ]) {
      const others = index.get(key) ?? [];
      if (others.length < MOST_A_KEY) index.set(key, [...others, pupil]);
    }
  }
  return index;
}
