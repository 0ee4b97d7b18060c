import { entriesOf, keysIn, PARTS, placeholders, sourcesOf, textsIn } from '#testing/words/texts';
import { formatDay } from './days.js';
import { LANGUAGES, plural, t, takeLanguageFrom, tAs } from './language.js';
import { addLanguage } from './translator.js';

const everyEntry = () => entriesOf([...new Set(PARTS.flatMap(({ catalogues }) => catalogues))]);

test.each(PARTS)('every text of $code has its Hindi', ({ code, catalogues }) => {
  const hindi = new Map(entriesOf(catalogues));
  const keys = sourcesOf(code).flatMap(keysIn);
  expect(keys.length).toBeGreaterThan(100);
  expect(keys.filter((key) => !hindi.get(key))).toEqual([]);
});

test('the Hindi keeps every placeholder', () => {
  const english = new Map(PARTS.flatMap(({ code }) => sourcesOf(code).flatMap(textsIn)));
  const broken = everyEntry().filter(
    ([key, hindi]) => placeholders(english.get(key) ?? key).join() !== placeholders(hindi).join(),
  );
  expect(broken).toEqual([]);
});

test('no Hindi is left over, or given twice', () => {
  const used = new Set(PARTS.flatMap(({ code }) => sourcesOf(code).flatMap(keysIn)));
  expect(everyEntry().filter(([key]) => !used.has(key))).toEqual([]);
  for (const { catalogues } of PARTS) {
    const keys = entriesOf(catalogues).map(([key]) => key);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  }
});

const AWKWARD_NAMES = ['{{whom}}', '$t(Marks)', '$&', '<b>x</b>'];

test.each(AWKWARD_NAMES)('the name %s stays text', (name) => {
  expect(t('{{name}} rang {{whom}}.', { name, whom: 'Ravi' })).toBe(`${name} rang Ravi.`);
});

test('English keeps its singular for one alone', () => {
  expect([0, 1, 1.5, 2].map((count) => plural('{{count}} day', '{{count}} days', count))).toEqual([
    '0 days',
    '1 day',
    '1.5 days',
    '2 days',
  ]);
});

describe('in Hindi', () => {
  beforeAll(() => {
    addLanguage('hi', [
      {
        '{{name}} rang {{whom}}.': '{{name}} ने {{whom}} को फ़ोन किया।',
        '{{count}} children': '{{count}} बच्चे',
        '{{count}} children_one': '{{count}} बच्चा',
        'Sun Mon Tue Wed Thu Fri Sat': 'रवि सोम मंगल बुध गुरु शुक्र शनि',
        'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec':
          'जनवरी फ़रवरी मार्च अप्रैल मई जून जुलाई अगस्त सितंबर अक्टूबर नवंबर दिसंबर',
        Marks: 'हाज़िरी',
        'Marks|exam': 'अंक',
      },
    ]);
    takeLanguageFrom(() => 'hi');
  });

  test.each(AWKWARD_NAMES)('the name %s stays text', (name) => {
    expect(t('{{name}} rang {{whom}}.', { name, whom: 'Ravi' })).toBe(
      `${name} ने Ravi को फ़ोन किया।`,
    );
  });

  test('the singular is for nought as well as one', () => {
    expect(
      [0, 1, 2].map((count) => plural('{{count}} child', '{{count}} children', count)),
    ).toEqual(['0 बच्चा', '1 बच्चा', '2 बच्चे']);
  });

  test('a text that it lacks is in English, in its own sense and number', () => {
    expect(t('{{name}} is here', { name: 'Asha' })).toBe('Asha is here');
    expect(tAs('stain', 'Marks')).toBe('Marks');
    expect([1, 2].map((count) => plural('{{count}} day', '{{count}} days', count))).toEqual([
      '1 day',
      '2 days',
    ]);
  });

  test('senses, numbers and days follow', () => {
    expect([t('Marks'), tAs('exam', 'Marks')]).toEqual(['हाज़िरी', 'अंक']);
    expect(plural('{{count}} child', '{{count}} children', 120_000)).toBe('1,20,000 बच्चे');
    expect(formatDay('2026-07-06')).toBe('सोम 6 जुलाई');
  });
});

test.each(LANGUAGES)('%s writes its numbers in Latin digits', (language) => {
  takeLanguageFrom(() => language);
  expect(plural('{{count}}', '{{count}}', 120_000)).toBe('1,20,000');
});
