import { nameKey } from '#domain/names';

/** Saanvi and Sanvi, or Pooja and Puja, are one name in two spellings. */
function sound(word: string): string {
  return word
    .replaceAll('ee', 'i')
    .replaceAll('oo', 'u')
    .replaceAll('w', 'v')
    .replace(/(?<=[bdgjkpst])h/g, '')
    .replace(/(.)\1+/gu, '$1')
    .replace(/^(md|mohd|m[ou]ham[ae]d)$/, 'md');
}

/** One letter added, dropped or changed, or two swapped. */
function oneSlipApart(a: string, b: string): boolean {
  if (Math.max(a.length, b.length) < 3) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at += 1;
  const restAgrees = (x: number, y: number): boolean => a.slice(at + x) === b.slice(at + y);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restAgrees(2, 2);
  return swapped || restAgrees(1, 1) || restAgrees(1, 0) || restAgrees(0, 1);
}

interface Word {
  text: string;
  sound: string;
}

/** A name taken apart, which costs far more than comparing two. */
export interface Spelling {
  words: Word[];
  /** The sound of all its words as one. */
  whole: string;
}

export function spellingOf(name: string): Spelling {
  const texts = nameKey(name).split(' ');
  return {
    words: texts.map((text) => ({ text, sound: sound(text) })),
    whole: sound(texts.join('')),
  };
}

/** Each word of the shorter name is in the longer, so a shared surname is not enough. */
function fits(a: Spelling, b: Spelling, alike: (x: Word, y: Word) => boolean): boolean {
  const [short, long] = b.words.length < a.words.length ? [b.words, a.words] : [a.words, b.words];
  const free = [...long];
  const initials = short.filter((word) => {
    const index = free.findIndex((other) => alike(word, other));
    if (index >= 0) free.splice(index, 1);
    return index < 0;
  });
  const abbreviates = ({ text }: Word): boolean =>
    free.some((other) => text === other.text[0] || other.text === text[0]);
  return initials.length < short.length && initials.every(abbreviates);
}

const soundAlike = (x: Word, y: Word): boolean => x.sound === y.sound;

/** The name respelt, reordered or with a word more. */
export function isVariant(a: Spelling, b: Spelling): boolean {
  return a.whole === b.whole || fits(a, b, soundAlike);
}

/** A slip is a letter away, which is also all that lies between many siblings, such as Riya and Diya. */
export function compareNames(a: string, b: string): 'variant' | 'slip' | 'other' {
  const [one, other] = [spellingOf(a), spellingOf(b)];
  if (isVariant(one, other)) return 'variant';
  const nearly = (x: Word, y: Word): boolean =>
    soundAlike(x, y) || oneSlipApart(x.text, y.text) || oneSlipApart(x.sound, y.sound);
  return fits(one, other, nearly) ? 'slip' : 'other';
}
