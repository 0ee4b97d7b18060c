import { classInTitle, classOfSheet, readClass } from '../../school/import/class-names.js';
import { readDate } from './dates.js';
import { Fault } from './reading.js';
import { readEmail, readIdentifier, readPhone } from './text.js';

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

test.each([
  '03/08/2016',
  '3.8.16',
  '2016-08-03',
  '2016/8/3',
  '03-Aug-16',
  '3rd August 2016',
  'Aug 3, 2016',
  '03AUG2016',
  '42585',
  '03082016',
  '20160803',
  '2016-08-03T00:00:00',
  '3/8/2016 12:00 AM',
  '३ अगस्त २०१६',
  'Wednesday, 3 August 2016',
])('%s is 3 August', (text) => {
  expect(readDate(text, 'day-first', '2026-07-22')).toBe('2016-08-03');
});

test.each(['31/02/2016', '2016', 'Aug-16', '13/13/2016', '1/1/216', 'soon'])(
  '%s is no date',
  (text) => {
    expect(readDate(text, 'day-first', '2026-07-22')).toBeInstanceOf(Fault);
  },
);

test.each([
  '+91 90000 00081',
  '09000000081',
  '90000-00081',
  '919000000081',
  '9000000081.0',
  '9.000000081E+09',
  '9,000,000,081',
  '9.000.000.081',
  'Mob: 9000000081',
  '९०००० ०००८१',
])('%s is a phone number', (text) => {
  expect(readPhone(text)).toBe('9000000081');
});

test.each(['+65 9123 4567', '+1 415 555 0100', '9E+09', '900000008', '0000000000'])(
  '%s is not kept as a phone',
  (text) => {
    expect(readPhone(text)).toBeInstanceOf(Fault);
  },
);

test("a sheet's name needs no such word as Class", () => {
  const names = ['5 Rose', 'lkg a', '10 July', '1st Term'];
  expect(names.map((name) => nameOf(classOfSheet(name)))).toEqual([
    '5th-Rose',
    'LKG-A',
    null,
    null,
  ]);
});

test('an identifier stays text, and one that a spreadsheet spoilt is refused', () => {
  const kept = ['0042', '2019/17', '12E3', '20260000000000123'];
  expect(kept.map((text) => readIdentifier(text))).toEqual(kept);
  expect(readIdentifier('20.000.001.001')).toBe('20000001001');
  expect(['1001.0', '1,001'].map((text) => readIdentifier(text))).toEqual(['1001', '1001']);
  for (const text of ['2.026E+16', 'Dec-19', '#REF!'])
    expect(readIdentifier(text)).toBeInstanceOf(Fault);
});

test('an address is taken out of a link or a mail header', () => {
  expect(readEmail('mailto:Rao@Example.com')).toBe('rao@example.com');
  expect(readEmail('Asha Rao <rao@example.com>')).toBe('rao@example.com');
  expect(readEmail('asha rao@example.com')).toBeInstanceOf(Fault);
});
