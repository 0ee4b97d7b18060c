import { readPhone, splitPhones } from './phones.js';
import { Fault } from './reading.js';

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

test.each([
  '+971 50',
  '9000000001;9000000002',
  '9000000001/02',
  '9E+09',
  '900000008',
  '0000000000',
])('%s is not kept as a phone', (text) => {
  expect(readPhone(text)).toBeInstanceOf(Fault);
});

test.each([
  ['+65 9123 4567', '+6591234567'],
  ['+1 415 555 0100', '+14155550100'],
  ['00971 50 555 0123', '+971505550123'],
])('%s keeps its country code', (text, number) => {
  expect(readPhone(text)).toBe(number);
});

test.each([
  '9000000001/9000000002',
  '9000000001;9000000002',
  '9000000001-9000000002',
  '90000 00001 90000 00002',
  '+91 90000 00001 +91 90000 00002',
  '9000000001 (father) 9000000002 (mother)',
  'F: 9000000001 or M: 9000000002',
  '९००००००००१ ९००००००००२',
])('%s lists two numbers', (text) => {
  expect(splitPhones(text).map(readPhone)).toEqual(['9000000001', '9000000002']);
});
