import { isShorterName, nameFits, nameKey } from './names.js';

test.each([
  ['asha  rao', 'Asha Rao', true],
  ['ASHA', 'Asha Kumari Rao', true],
  ['Rao', 'Asha Kumari Rao', true],
  ['Asha Rao', 'Asha Kumari Rao', true],
  ['प्रिया', 'प्रिया शर्मा', true],
  ['D’Souza', "Mark D'Souza", true],
  ['K Meena', 'K. Meena', true],
  ['Ravi', 'Ravi', true],
  ['Ash', 'Asha Rao', false],
  ['Kumari', 'Asha Kumari Rao', false],
  ['%', 'Asha Rao', false],
  ['.', 'Asha Rao', false],
])('%s fits %s: %s', (typed, name, fits) => {
  expect(nameFits(typed, name)).toBe(fits);
});

test.each([
  ['a nukta', 'फ\u093cरहान', 'फरहान'],
  ['a letter with its nukta built in', '\u095eरहान', 'फरहान'],
  ['a Gurmukhi nukta', '\u0a5bੋਯਾ', 'ਜੋਯਾ'],
  ['chandrabindu', 'चाँदनी', 'चांदनी'],
  ['tippi', 'ਸਿੰਘ', 'ਸਿਂਘ'],
  ['a half nasal', 'आनन्द चम्पा', 'आनंद चंपा'],
  ['a Gujarati half nasal', 'આનન્દ', 'આનંદ'],
  ['a joiner', 'लक्\u200dष्मी\u200b', 'लक्ष्मी'],
  ['a closing halant', 'श्रीमान् राव', 'श्रीमान राव'],
  ['a vowel typed in parts', 'अ\u093eशा', 'आशा'],
  ['a Tamil vowel sign in parts', 'க\u0bc6\u0bbeடி', 'க\u0bcaடி'],
  ['a chillu', 'അരു\u0d7a', 'അരുണ്\u200d'],
  ['an accent', 'José', 'Jose'],
])('%s makes no other name', (_, one, other) => {
  expect(nameKey(one)).toBe(nameKey(other));
});

test.each([
  ['रमा', 'राम'],
  ['अंश', 'अश'],
  ['अन्य', 'अंय'],
  ['रिया', 'दिया'],
])('%s is not %s', (one, other) => {
  expect(nameKey(one)).not.toBe(nameKey(other));
});

test.each([
  ['Kabir Kumar', true],
  ['kabir singh', true],
  ['Kabir Kumar Singh', false],
  ['Singh Kabir', false],
  ['Kabir Khan', false],
  ['', false],
])('"%s" is short for Kabir Kumar Singh: %s', (typed, isShort) => {
  expect(isShorterName(typed, 'Kabir Kumar Singh')).toBe(isShort);
});
