import { inLanguage } from '#platform/language';
import { LANGUAGES } from '../../language.js';
import { smsTextOf, whatsappFooter, whatsappTextOf } from './registration.js';
import { fitForSms } from './sms-blank.js';
import { TEMPLATES, templateOf } from './templates.js';

test.each(LANGUAGES)("every template keeps to the providers' rules in %s", (code) => {
  inLanguage(code, () => {
    const utility = TEMPLATES.filter((each) => each.whatsapp && !each.isAuthentication);
    const texts = [
      ...utility.map(whatsappTextOf),
      ...TEMPLATES.filter((each) => each.sms).map(smsTextOf),
    ];
    expect(texts.filter((text) => /^(\{\{|##)|(\}\}|##)[\p{P}\s]*$/u.test(text))).toEqual([]);
    const labels = utility.flatMap((each) => each.buttons?.() ?? []).map(({ label }) => label);
    expect(labels.filter((label) => label.length > 25)).toEqual([]);
    expect(whatsappFooter().length).toBeLessThanOrEqual(60);
    expect(whatsappFooter()).toContain('STOP');
  });
});

test('every template has a name of its own, and a life that Meta allows', () => {
  expect(new Set(TEMPLATES.map(({ name }) => name)).size).toBe(TEMPLATES.length);
  const outside = TEMPLATES.filter(
    ({ lifeSeconds, isAuthentication }) =>
      lifeSeconds < 30 || lifeSeconds > (isAuthentication ? 900 : 43_200),
  );
  expect(outside).toEqual([]);
});

// An operator drops an SMS that differs by a letter from what was registered.
test.each([
  [
    'missing',
    'Haazir: ##name## is not in class at ##school## on ##day## and is not accounted for. Answer at ##link## or ring the school now.',
  ],
  [
    'unexplained',
    'Haazir: ##name## is absent from ##school## on ##day## with no word from home. Answer at ##link## or ring the school.',
  ],
  [
    'all-clear',
    'Haazir: all clear. ##name## of ##school## is accounted for on ##day##. See ##link## for details.',
  ],
  ['closed', 'Haazir: ##school## is closed for ##name## on ##day##. Ring the school if in doubt.'],
  [
    'open',
    'Haazir: ##school## is open after all for ##name## on ##day##. Ring the school if in doubt.',
  ],
  [
    'test',
    'Haazir: this is a test for ##name## of ##school## on ##day##. See ##link## to check the link.',
  ],
])('the %s SMS is still the text that operators have registered', (name, text) => {
  expect(smsTextOf(TEMPLATES.find((each) => each.name === name))).toBe(text);
});

test.each([
  ["Zoë D'Souza-Rao Jr.", 'Zoe DSouza Rao Jr'],
  ['##link## <b>', 'link b'],
  ['Venkata Narasimha Rajuvaripeta Subramanyam', 'Venkata Narasimha Rajuvaripeta'],
  ['முத்து க. லட்சுமி', 'முத்து க லட்சுமி'],
])('the name %s goes in an SMS as %s', (pupil, name) => {
  expect(fitForSms(pupil)).toBe(name);
});

test('a list of children that is too long for an SMS gives way to their classes, and is never cut', () => {
  const closure = {
    ...{ type: 'closure', school: 'A', from: '2026-09-23', to: '2026-09-24' },
    ...{ pupils: ['Asha Rao (LKG-A)', 'Ravindra Rao (UKG-A)'], classes: 'LKG-A, UKG-A' },
  };
  expect(templateOf(closure, 'sms').fill(closure, { channel: 'sms' })).toMatchObject({
    name: 'LKG A and UKG A',
    day: 'Wed 23 Sep to Thu 24 Sep',
  });
});
