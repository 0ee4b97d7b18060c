import { nameKey } from '#domain/names';

/** Saanvi and Sanvi, or Pooja and Puja, are one name in two spellings. */
export function sound(word: string): string {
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

/** Each word of the shorter name is in the longer, so a shared surname is not enough. */
function fitsInto(short: string[], long: string[], alike: (a: string, b: string) => boolean) {
  const free = [...long];
  const initials = short.filter((word) => {
    const index = free.findIndex((other) => alike(word, other));
    if (index >= 0) free.splice(index, 1);
    return index < 0;
  });
  const abbreviates = (word: string): boolean =>
    free.some((other) => word === other[0] || other === word[0]);
  return initials.length < short.length && initials.every(abbreviates);
}

/**
 * A variant is the name respelt, reordered or with a word more. A slip is a letter away, which is
 * also all that lies between many siblings, such as Riya and Diya.
 */
export function compareNames(a: string, b: string): 'variant' | 'slip' | 'other' {
  const [short = [], long = []] = [a, b]
    .map((name) => nameKey(name).split(' '))
    .sort((x, y) => x.length - y.length);
  const soundAlike = (x: string, y: string): boolean => sound(x) === sound(y);
  if (soundAlike(short.join(''), long.join('')) || fitsInto(short, long, soundAlike)) {
    return 'variant';
  }
  const nearly = (x: string, y: string): boolean =>
    soundAlike(x, y) || oneSlipApart(x, y) || oneSlipApart(sound(x), sound(y));
  return fitsInto(short, long, nearly) ? 'slip' : 'other';
}
