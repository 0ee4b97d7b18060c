import { Fault } from './reading.js';
import { readEmail, readIdentifier, splitEmails } from './text.js';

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

test.each([', ', ';', ' / ', ' ', ' and '])(
  'emails may be listed with %j between them',
  (between) => {
    const emails = ['a@example.com', 'b@example.com'];
    expect(splitEmails(emails.join(between))).toEqual(emails);
  },
);
