/** Letters that have two ways of being typed, and look the same either way. */
const RETYPED: Record<string, string> = {
  अा: 'आ',
  अो: 'ओ',
  अौ: 'औ',
  एे: 'ऐ',
  '\u093e\u0947': '\u094b',
  '\u093e\u0948': '\u094c',
  ৎ: 'ত্',
  ൺ: 'ണ്',
  ൻ: 'ന്',
  ർ: 'ര്',
  ൽ: 'ല്',
  ൾ: 'ള്',
  ൿ: 'ക്',
};
const RETYPED_LETTER = new RegExp(Object.keys(RETYPED).join('|'), 'g');

const NUKTA = /\u093c|\u09bc|\u0a3c|\u0abc|\u0b3c|\u0c3c|\u0cbc/g;
/** Chandrabindu and Gurmukhi's tippi. */
const NASAL_SIGN = /\u0901|\u0981|\u0a01|\u0a70|\u0a81|\u0b01|\u0c01|\u0c81/g;
/** A half nasal before a stop, as in आनन्द, which is also written आनंद. */
const HALF_NASAL = /[ङञणन]्(?=[क-घच-झट-ढत-ध])|म्(?=[प-भ])|[ઙઞણન]્(?=[ક-ઘચ-ઝટ-ઢત-ધ])|મ્(?=[પ-ભ])/g;

/** Each Indian script has a block of 128 characters, of which the anusvara is the third. */
function anusvaraFor(letter: string): string {
  return String.fromCharCode((letter.charCodeAt(0) & ~0x7f) + 2);
}

/**
 * A name for comparing. Letter case, accents, dots, apostrophes and spacing make no difference, nor
 * do the ordinary spellings of Indian scripts: फ़रहान is फरहान, and चाँदनी is चांदनी.
 */
export function nameKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’\p{Cf}]|[\u0300-\u036f]/gu, '')
    .replace(NUKTA, '')
    .replace(RETYPED_LETTER, (typed) => RETYPED[typed] ?? typed)
    .replace(NASAL_SIGN, anusvaraFor)
    .replace(HALF_NASAL, anusvaraFor)
    .replace(/[\s.,॰-]+/g, ' ')
    .replace(/\u094d(?= |$)/g, '')
    .normalize('NFC')
    .trim();
}

/** "Kabir Kumar" or "Kabir Singh" for Kabir Kumar Singh: some of its words, in their order. */
export function isShorterName(shorter: string, fullName: string): boolean {
  const [some, all] = [nameKey(shorter).split(' '), nameKey(fullName).split(' ')];
  const found = all.reduce((count, word) => count + Number(word === some[count]), 0);
  return found === some.length && some.length < all.length;
}

/** Whether what a parent typed is the pupil's full, first or last name. */
export function nameFits(typed: string, fullName: string): boolean {
  const words = nameKey(fullName).split(' ');
  const forms = [words.join(' '), words[0], words.at(-1), [words[0], words.at(-1)].join(' ')];
  return forms.includes(nameKey(typed));
}

/** The full, first or last name, or two or more of the name's words in their order. */
export function claimFits(typedName: string, name: string): boolean {
  return (
    nameFits(typedName, name) ||
    (nameKey(typedName).includes(' ') && isShorterName(typedName, name))
  );
}

/** As a key, and without a title. */
export function firstNameOf(name: string): string {
  const untitled = nameKey(name).replace(/^(mr|mrs|ms|dr|shri|sri|smt|श्री|श्रीमती) /, '');
  return untitled.split(' ')[0] ?? '';
}

/** "Mr Ram Rao", "R. Rao" and "Ram" may be one person. "Sita Rao" is another. */
export function startAlike(a: string, b: string): boolean {
  const [one, other] = [firstNameOf(a), firstNameOf(b)];
  return one.startsWith(other) || other.startsWith(one);
}
