import { readFileSync } from 'node:fs';
import { SMS_TEXTS, smsWords } from './sms-texts.js';

test.each(Object.entries(SMS_TEXTS))(
  'the %s text names the school, ends on fixed words, and is the one in the manual',
  (_, text) => {
    expect(text).toMatch(/##school##.* [a-z]+\.$/);
    expect(readFileSync('docs/channels.md', 'utf8')).toContain(`\`${text}\``);
  },
);

test.each([
  ["Zoë D'Souza-Rao Jr.", 'Zoe DSouza Rao Jr'],
  ['##link## <b>', 'link b'],
  ['Venkata Narasimha Rajuvaripeta Subramanyam', 'Venkata Narasimha Rajuvaripeta'],
  ['முத்து க. லட்சுமி', 'முத்து க லட்சுமி'],
])('the name %s goes as %s', (pupil, name) => {
  const notice = { type: 'alert', pupil, school: "St. Mary's", date: '2026-07-22' };
  expect(smsWords(notice, '')).toEqual({ name, school: 'St Marys', day: 'Wed 22 Jul' });
});

test('a list of children that is too long gives way to their classes, and is never cut', () => {
  const closure = { type: 'closure', school: 'A', from: '2026-09-23', to: '2026-09-24' };
  const pupils = ['Asha Rao (LKG-A)', 'Ravindra Rao (UKG-A)'];
  expect(smsWords({ ...closure, pupils, classes: 'LKG-A, UKG-A' }, '')).toMatchObject({
    name: 'LKG A and UKG A',
    day: 'Wed 23 Sep to Thu 24 Sep',
  });
});
