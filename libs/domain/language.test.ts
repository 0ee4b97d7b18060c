import { entriesOf, keysIn, PARTS, sourcesOf } from '#testing/words';
import { formatDay } from './days.js';
import { plural, t, takeLanguageFrom, tAs } from './language.js';
import { addLanguage } from './translator.js';

const placeholders = (text) => [...new Set(text.match(/\{\{\w+\}\}/g))].sort();
const everyEntry = () => entriesOf([...new Set(PARTS.flatMap(({ catalogues }) => catalogues))]);

test.each(PARTS)('every text of $code has its Hindi', ({ code, catalogues }) => {
  const hindi = new Map(entriesOf(catalogues));
  const keys = sourcesOf(code).flatMap(keysIn);
  expect(keys.length).toBeGreaterThan(100);
  expect(keys.filter((key) => !hindi.get(key))).toEqual([]);
});

test('the Hindi keeps every placeholder', () => {
  const broken = everyEntry().filter(
    ([english, hindi]) => placeholders(english).join() !== placeholders(hindi).join(),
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

describe('in Hindi', () => {
  beforeAll(() => {
    addLanguage('hi', [
      {
        '{{name}} rang {{whom}}.': '{{name}} ने {{whom}} को फ़ोन किया।',
        '{{count}} children': '{{count}} बच्चे',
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

  test('senses, numbers and days follow', () => {
    expect([t('Marks'), tAs('exam', 'Marks')]).toEqual(['हाज़िरी', 'अंक']);
    expect(plural('{{count}} child', '{{count}} children', 120_000)).toBe('1,20,000 बच्चे');
    expect(formatDay('2026-07-06')).toBe('सोम 6 जुलाई');
  });
});
