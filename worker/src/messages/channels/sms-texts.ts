import type { SmsTemplate } from '#domain/messages/channels';
import { formatDay } from '#domain/days';
import type { ClosureNotice, Notice } from '#domain/messages/notices';

/**
 * The texts to register under DLT. Operators drop a message that differs by a letter, ends on a
 * variable, or holds a link or a phone number that was not registered.
 */
export const SMS_TEXTS: Record<SmsTemplate, string> = {
  missing:
    'Haazir: ##name## is not in class at ##school## on ##day## and is not accounted for. Answer at ##link## or ring the school now.',
  unexplained:
    'Haazir: ##name## is absent from ##school## on ##day## with no word from home. Answer at ##link## or ring the school.',
  'all-clear':
    'Haazir: all clear. ##name## of ##school## is accounted for on ##day##. See ##link## for details.',
  closed: 'Haazir: ##school## is closed for ##name## on ##day##. Ring the school if in doubt.',
  open: 'Haazir: ##school## is open after all for ##name## on ##day##. Ring the school if in doubt.',
  test: 'Haazir: this is a test for ##name## of ##school## on ##day##. See ##link## to check the link.',
};

const LONGEST_VARIABLE = 30;

/** The variables of a notice's template, but for its link. Call it in English, as the texts are. */
export function smsWords(notice: Notice, today: string): Record<'name' | 'school' | 'day', string> {
  const words = (name: string, school: string, days: string[]) => {
    const day = [...new Set(days)].map((each) => formatDay(each)).join(' to ');
    return { name: fit(name), school: fit(school), day: fit(day) };
  };
  switch (notice.type) {
    case 'alert':
    case 'all-clear':
      return words(notice.pupil, notice.school, [notice.date]);
    case 'summary':
    case 'summary-clear':
      return words(`A group of ${notice.pupils.length} pupils`, notice.school, [notice.date]);
    case 'closure':
    case 'closure-cancelled':
      return words(closedFor(notice), notice.school, [notice.from, notice.to]);
    default:
      return words('Test Pupil', 'Test School', [today]);
  }
}

/** A list that was cut short would leave a child out, so a shorter way to say it is taken. */
function closedFor({ pupils, classes }: ClosureNotice): string {
  if (!classes) return 'all classes';
  const ways = [pupils?.join(' and '), classes.replaceAll(', ', ' and ')].map((way) =>
    clean(way ?? ''),
  );
  return ways.find((way) => way && way.length <= LONGEST_VARIABLE) ?? 'some classes';
}

/** Letters, digits and single spaces: "St. Mary's" is "St Marys". Indian scripts stay whole. */
function clean(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’\p{Cf}]/gu, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .normalize('NFC')
    .trim();
}

/** Drops whole words from the end, and cuts a word only if it is the first. */
function fit(text: string): string {
  const whole = clean(text);
  if (whole.length <= LONGEST_VARIABLE) return whole;
  const end = whole.lastIndexOf(' ', LONGEST_VARIABLE);
  return whole.slice(0, end > 0 ? end : LONGEST_VARIABLE).toWellFormed();
}
