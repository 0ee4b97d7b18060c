import { nameKey } from '../names.js';

interface Numbered {
  name: string;
  admissionNo: string | null;
}

/** `pupils` are those that the file may mean. With no fault there is exactly one. */
export interface PhotoMatch<Pupil> {
  pupils: Pupil[];
  fault?: 'no-pupil' | 'several-pupils' | 'other-name' | 'several-files';
}

const EXTENSION = /\.[a-z]{3,4}$/i;
/** What a computer adds to the name of a second copy. */
const COPY = /(\s*\(\d+\)|[\s-]+copy( \d+)?)+$/i;

/** A file's name cannot hold the slash of "2019/123", so whatever parts a number is ignored. */
function partsOf(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/\d+|[\p{L}\p{M}'’]+/gu) ?? []
  );
}

/** Strictest first, so that "012" and "12" stay two pupils in a school that has both. */
const KEYS: ((number: string) => string)[] = [
  (number) => number.toLowerCase(),
  (number) => partsOf(number).join(' '),
  (number) =>
    partsOf(number)
      .map((part) => part.replace(/^0+(?=\d)/, ''))
      .join(' '),
];

/** A shared surname is not enough, since that is a sibling's photo. */
function isNameOf(words: string[], { name }: Numbered): boolean {
  const own = nameKey(name).split(' ');
  const said = nameKey(words.join(' ')).split(' ');
  return said.join('') === own.join('') || said.every((word) => own.includes(word));
}

/** Each way to read a file's name as a number with a name after it or before it, longest number first. */
function readingsOf(stem: string): { number: string; words: string[] }[] {
  const parts = partsOf(stem);
  const split = parts.slice(1).flatMap((_, i) => [
    { number: parts.slice(0, -1 - i).join(' '), words: parts.slice(-1 - i) },
    { number: parts.slice(1 + i).join(' '), words: parts.slice(0, 1 + i) },
  ]);
  return [{ number: stem, words: [] }, ...split.filter(({ words }) => !/\d/.test(words.join()))];
}

/**
 * Says whose photo each file is, by the admission number in its name. It never guesses, since the
 * wrong face at the gate is worse than none: a camera's "IMG_0012.jpg" is not pupil 12.
 */
export function matchPhotos<Pupil extends Numbered>(
  fileNames: string[],
  pupils: Pupil[],
): PhotoMatch<Pupil>[] {
  const indexes = KEYS.map((keyOf) => {
    const index = new Map<string, Pupil[]>();
    for (const pupil of pupils) {
      const key = keyOf(pupil.admissionNo ?? '');
      if (key) index.set(key, [...(index.get(key) ?? []), pupil]);
    }
    return (number: string) => index.get(keyOf(number));
  });
  const holdersOf = (number: string): Pupil[] =>
    indexes.map((find) => find(number)).find(Boolean) ?? [];

  const matches = fileNames.map((fileName): PhotoMatch<Pupil> => {
    const stem = fileName.replace(EXTENSION, '').trim();
    // "12 (2)" is a copy of "12", and no photo of pupil "12/2".
    const readings = readingsOf(indexes[0]?.(stem) ? stem : stem.replace(COPY, ''));
    let others: Pupil[] = [];
    for (const { number, words } of readings) {
      const holders = holdersOf(number);
      const named = holders.filter((pupil) => words.length === 0 || isNameOf(words, pupil));
      if (named.length === 1) return { pupils: named };
      if (named.length > 1) return { pupils: named, fault: 'several-pupils' };
      if (others.length === 0) others = holders;
    }
    return { pupils: others, fault: others.length > 0 ? 'other-name' : 'no-pupil' };
  });

  const files = new Map<Pupil | undefined, number>();
  for (const {
    pupils: [pupil],
    fault,
  } of matches) {
    if (!fault) files.set(pupil, (files.get(pupil) ?? 0) + 1);
  }
  return matches.map((match) =>
    !match.fault && files.get(match.pupils[0]) !== 1 ? { ...match, fault: 'several-files' } : match,
  );
}
