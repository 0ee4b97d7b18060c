import { readFileSync } from 'node:fs';
import {
  alertsOf,
  catalogueFor,
  cataloguesOf,
  familyTexts,
  isReadFirst,
  STAFF_CODE,
} from '#testing/words/family';
import { moduleAt } from '#testing/words/modules';
import { entriesOf, placeholders } from '#testing/words/texts';
import { LANGUAGES, STAFF_LANGUAGES } from './language.js';

const texts = familyTexts();

test.each([
  ['an alert', 'Missing: {{pupil}} ({{className}}) is not in class on {{day}}'],
  ["a parent's screen", 'Your mark for today'],
  ['sign-in', 'Forgot Password'],
  ['the privacy notice', 'What is kept'],
  ['a report card', 'Remarks'],
  ['a printed letter', 'Attendance warning'],
  ['a slip', 'Slip for {{studentName}}'],
  ["an error of a parent's route", 'There is no answer to take back'],
])('a family meets %s', (_, start) => {
  expect([...texts.keys()].some((key) => key.startsWith(start))).toBe(true);
});

test("a family meets none of staff's screens, routes or letters", () => {
  const files = [...texts.values()].flatMap((text) => [...text.files]);
  const staffs = /\/(import|landing|admin|monitoring)\/|muster-letters|summary-letters/;
  expect(files.filter((file) => staffs.test(file))).toEqual([]);
});

test("all that is declared to be staff's exists", () => {
  const gone = STAFF_CODE.filter((entry) => {
    const [file, name] = entry.split('#');
    return !moduleAt(file).declared.has(name);
  });
  expect(gone).toEqual([]);
});

test.each(LANGUAGES.filter((each) => each !== 'en'))(
  '%s has its alerts in one file',
  (language) => {
    const first = [...texts].filter(([, text]) => isReadFirst(text)).map(([key]) => key);
    const held = entriesOf([alertsOf(language)]).map(([key]) => key);
    expect(held.sort()).toEqual(first.sort());
  },
);

// Staff's languages have every text, which language.test.ts checks.
describe.each(LANGUAGES.filter((each) => !STAFF_LANGUAGES.includes(each)))('%s', (language) => {
  const entries = cataloguesOf(language).flatMap((file) =>
    entriesOf([file]).map(([key, words]) => ({ file, key, words })),
  );

  test('has every text that a family meets', () => {
    const held = new Set(entries.filter(({ words }) => words).map(({ key }) => key));
    expect([...texts.keys()].filter((key) => !held.has(key))).toEqual([]);
  });

  test('has no other text, and each in its own catalogue alone', () => {
    const astray = entries.filter(
      ({ file, key }) => !texts.has(key) || catalogueFor(language, texts.get(key)) !== file,
    );
    expect(astray).toEqual([]);
    // Parsing keeps the last of two like keys in a file, so the lines are counted too.
    const lines = cataloguesOf(language).flatMap(
      (file) => readFileSync(file, 'utf8').match(/^\s*"/gm) ?? [],
    );
    expect(lines).toHaveLength(entries.length);
  });

  test('keeps every placeholder', () => {
    const broken = entries.filter(
      ({ key, words }) =>
        placeholders(texts.get(key)?.english ?? key).join() !== placeholders(words).join(),
    );
    expect(broken).toEqual([]);
  });

  test('names seven days and twelve months', () => {
    const count = (start: string) =>
      entries.find(({ key }) => key.startsWith(start)).words.split(' ').length;
    expect([count('Sun Mon '), count('Jan Feb ')]).toEqual([7, 12]);
  });
});
