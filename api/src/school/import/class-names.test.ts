import { Fault } from '../../files/values/reading.js';
import { classInTitle, classOfSheet, readClass } from './class-names.js';

const nameOf = (found) => found && [found.grade, found.section].filter(Boolean).join('-');

test.each([
  [
    '8th',
    [
      '8',
      '08',
      '8.0',
      '8th',
      '8TH.',
      'VIII',
      'viii',
      'VIIIth',
      'Std 8',
      'Std.8',
      '8th Std',
      'Eighth',
      'कक्षा ८',
      'आठवीं',
      '8वीं',
      'इयत्ता ८ वी',
    ],
  ],
  [
    '8th-B',
    ['Class VIII-B', '8B', '8 b', '8th (B)', 'VIIIB', '8/B', 'Grade 8 Section B', 'Class8B'],
  ],
  ['5th-A', ['5:00 AM', 'V-A', 'VA']],
  ['6th', ['VI']],
  ['11th-Science', ['XI Science']],
  ['LKG', ['LKG', 'L.K.G.', 'Jr. KG', 'KG-1', 'KG I', 'LKG/KG1/PP2', 'Balvatika 2']],
  ['UKG', ['Sr KG', 'KG-II', 'UKG/KG2/PP1', 'Bal Vatika-III']],
  ['Nursery', ['Nur', 'Nursery/KG/PP3', 'Balvatika 1', 'नर्सरी']],
  ['KG-A', ['KG A']],
])('reads the class %s', (name, spellings) => {
  expect(spellings.map((text) => nameOf(readClass(text)))).toEqual(spellings.map(() => name));
});

test.each(['13', '0', '5/6', 'I to V', 'PP1', 'Playgroup', 'KG 3', '2026-05-01'])(
  '%s is no class',
  (text) => {
    expect(readClass(text)).toBeInstanceOf(Fault);
  },
);

test.each([
  ['Class LKG A', 'LKG-A'],
  ['Student list of Class 5 A, 2026-27', '5th-A'],
  ['Class: 5 Section: B Teacher: Mrs Rao', '5th-B'],
  ['Class 5 Student List', '5th'],
  ['Class 5 Attendance', '5th'],
  ['Class 5 Rose', '5th-Rose'],
  ['Xia', null],
  ['VIII-B (2)', '8th-B'],
  ['First Steps School', null],
  ['12 Station Road', null],
  ['10 July 2026', null],
  ['Class 1 to 5', null],
  ['Class Teacher: V Anand', null],
  ['V. Anand', null],
  ['Sheet1', null],
])('the title %s speaks of %s', (title, name) => {
  expect(nameOf(classInTitle(title))).toBe(name);
});

test("a sheet's name needs no such word as Class", () => {
  const names = ['5 Rose', 'lkg a', '10 July', '1st Term'];
  expect(names.map((name) => nameOf(classOfSheet(name)))).toEqual([
    '5th-Rose',
    'LKG-A',
    null,
    null,
  ]);
});
