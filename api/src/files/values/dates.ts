import { addDays } from '#domain/days';
import { t } from '#domain/language';
import { asciiDigits, Fault, type Reading } from './reading.js';

export type DateOrder = 'day-first' | 'month-first';

const MONTHS = [
  /^(jan(uary)?|जनवरी|जानेवारी)$/,
  /^(feb(ruary)?|फ\u093c?रवरी|फेब्रुवारी)$/,
  /^(mar(ch)?|मार्च)$/,
  /^(apr(il)?|अप्रैल|एप्रिल)$/,
  /^(may|मई|मे)$/,
  /^(june?|जून)$/,
  /^(july?|जुलाई|जुलै)$/,
  /^(aug(ust)?|अगस्त|ऑगस्ट)$/,
  /^(sep(t|tember)?|सित(ं|म्)बर|सप्टेंबर)$/,
  /^(oct(ober)?|अक्(टू|तू)बर|ऑक्टोबर)$/,
  /^(nov(ember)?|नव(ं|म्)बर|नोव्हेंबर)$/,
  /^(dec(ember)?|दिस(ं|म्)बर|डिसेंबर)$/,
];

function partsOf(text: string): string[] {
  return (
    asciiDigits(text.slice(0, 60))
      .toLowerCase()
      .replace(/[t ]\d\d?:\d\d.*$/, '')
      .replace(/^(sun|mon|tue|wed|thu|fri|sat)[a-z]*|(?<=\d)(st|nd|rd|th)\b|(?<=^\d{5})\.\d+$/g, '')
      .match(/\d+|[\p{L}\p{M}]+/gu) ?? []
  );
}

/**
 * The months that a title names: `2026-08` for "August 2026", "Aug-26" or "08/2026", and only `08`
 * for "August" or "August 2026-27". The date after "Printed on" is not what a title is about.
 */
export function monthsIn(title: string): string[] {
  const text = asciiDigits(title.toLowerCase()).replace(
    /\b(on|dated?)\b.*|20\d\d ?[-/] ?(20)?[2-9]\d\b/g,
    '',
  );
  const found = [
    /(?<month>[\p{L}\p{M}]+)(?:[ ,./-]*20(?<year>\d\d)|[-'](?<short>\d\d)\b)?/gu,
    /\b20(?<year>\d\d)-(?<month>\d\d)(?:-01)?(?![\d-])/g,
    /(?<![\d./-])(?<month>\d\d?)[./-]20(?<year>\d\d)\b/g,
  ].flatMap((pattern) => [...text.matchAll(pattern)]);
  return found.flatMap(({ groups }) => {
    const [number, year] = [monthNumber(groups?.month ?? ''), groups?.year ?? groups?.short];
    return number >= '01' && number <= '12' ? `${year ? `20${year}-` : ''}${number}` : [];
  });
}

/** Two digits, and 00 for a word that is no month. */
function monthNumber(month: string): string {
  const number = Number(month) || MONTHS.findIndex((name) => name.test(month)) + 1;
  return String(number).padStart(2, '0');
}

/** The order that a date proves by itself, as 13/04/2016 does and 03/04/2016 does not. */
export function orderProvedBy(text: string): DateOrder | null {
  const parts = partsOf(text).map(Number);
  const [first = NaN, second = NaN] = parts;
  if (parts.length !== 3 || first > 31 || second > 31) return null;
  if (first > 12 && second <= 12) return 'day-first';
  return second > 12 && first <= 12 ? 'month-first' : null;
}

/** A year of two digits is the latest such year up to next year. */
export function readDate(text: string, order: DateOrder, today: string): Reading<string> {
  let parts = partsOf(text);
  const [only = ''] = parts;
  if (parts.length === 1 && /^\d{5}$/.test(only)) return addDays('1899-12-30', Number(only));
  if (parts.length === 1 && /^\d{8}$/.test(only)) {
    const yearFirst = /^(19|20)\d\d(0\d|1[0-2])/.test(only);
    parts = (yearFirst ? /(....)(..)(..)/ : /(..)(..)(....)/).exec(only)?.slice(1) ?? [];
  }
  const [a = '', b = '', c = ''] = parts;
  const monthLeads = /^\D/.test(a) || (order === 'month-first' && /^\d/.test(b));
  const [year, month, day] = /^\d{4}$/.test(a) ? [a, b, c] : monthLeads ? [c, a, b] : [c, b, a];
  if (parts.length !== 3 || !/^(\d\d){1,2}$/.test(year) || !/^\d\d?$/.test(day)) {
    return new Fault(t('is not a date such as 31/01/2016'));
  }

  const century = Number(year) <= Number(today.slice(2, 4)) + 1 ? '20' : '19';
  const date = [
    year.length === 2 ? century + year : year,
    monthNumber(month),
    day.padStart(2, '0'),
  ].join('-');
  const exists =
    /^[12]\d{3}-\d\d-/.test(date) && !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date;
  return exists
    ? date
    : new Fault(
        order === 'day-first'
          ? t('is not a real date when read day first')
          : t('is not a real date when read month first'),
      );
}
