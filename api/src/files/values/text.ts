import { z } from 'zod';
import { t } from '#domain/language';
import { asciiDigits, Fault, type Reading } from './reading.js';

const FORMULA_ERROR = /^#(REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|#+)$/;
const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
const MADE_A_DATE = new RegExp(`^(\\d{4}-[01]\\d-[0-3]\\d|${MONTH}-\\d\\d|\\d\\d?-${MONTH})$`, 'i');

/** What is typed to get past a required field. Alerts sent there would reach a stranger or nobody. */
const FILLER_EMAIL =
  /^(n\.?a|no|none|null|no[._-]?e?mail(id)?|not[._-]?available|dummy|abc|xyz|x{3,})@|^(nil|test|e?mail)@(nil|test|e?mail)\.|@(na|none|noe?mail)\.(com|in)$/;

/** How "é", an Indian script and "’" begin once UTF-8 has been read as Windows-1252. */
const GARBLED = /Ã[^ -~]|à[¤-µ]|â€/;

export function readText(text: string, most: number): Reading<string> {
  if (GARBLED.test(text))
    return new Fault(
      t(
        'has garbled letters, because Excel opened a UTF-8 file as Windows-1252. Use the original file, or type the value again',
      ),
    );
  if (text.length > most) return new Fault(t('is longer than {{most}} characters', { most }));
  if (FORMULA_ERROR.test(text)) return new Fault(t("is a spreadsheet's error, not a value"));
  if (/\?\?|\ufffd/.test(text)) {
    return new Fault(t('lost its letters when the file was saved. Save it as XLSX or "CSV UTF-8"'));
  }
  return text;
}

export function readName(text: string): Reading<string> {
  // A number here means shifted columns far more often than an odd name.
  if (/^[\d\s.,/+-]+$/.test(text)) return new Fault(t('is not a name'));
  return readText(text, 100);
}

/** A number that names something. It stays text, so leading zeros are kept. */
export function readIdentifier(text: string, most = 50): Reading<string> {
  if (MADE_A_DATE.test(text)) {
    return new Fault(
      t('was turned into a date by a spreadsheet. Format the column as text and type it again'),
    );
  }
  const digits = undoNumberFormat(asciiDigits(text));
  return digits instanceof Fault ? digits : readText(digits, most);
}

/** The digits of 1001.0, 1,001 or 1.001E+3. */
export function undoNumberFormat(text: string): Reading<string> {
  const [, lead, rest = '', power] = /^(\d)(?:[.,](\d+)E\+?|E\+)(\d+)$/i.exec(text) ?? [];
  if (lead) {
    if (rest.length === Number(power) && rest.length < 15) return lead + rest;
    return new Fault(
      t(
        'is a long number that a spreadsheet rounded to scientific notation, so its digits are lost. Format the column as text and type it again',
      ),
    );
  }
  if (/^[1-9]\d{0,2}(\.\d{3}){3,}$/.test(text)) return text.replaceAll('.', '');
  const whole = text.replace(/^([\d,]+)\.0{1,2}$/, '$1');
  return /^[1-9]\d{0,2}(,\d{2,3})*,\d{3}$/.test(whole) ? whole.replaceAll(',', '') : whole;
}

export function readEmail(text: string): Reading<string> {
  if (text.length > 254) return new Fault(t('is too long for an email address'));
  const address = text.replace(/^mailto:|^[^<@]*<(?=.*>$)|>$/gi, '').toLowerCase();
  if (FILLER_EMAIL.test(address)) return new Fault(t('is a placeholder, not a real email address'));
  return z.regexes.email.test(address) ? address : new Fault(t('is not an email address'));
}

/** "asha,rao@example.com" stays whole: it is a slip, and rao@example.com is a stranger. */
export function splitEmails(text: string): string[] {
  const parts = text.split(/ ?[,;/&|] ?| (?:or|and) |(?<=@\S+) /i).filter(Boolean);
  return parts.every((part) => part.includes('@')) ? parts : [text];
}

/** Spreadsheets drop leading zeros. */
export function withoutZeros(number: string): string {
  return number.toLowerCase().replace(/^0+(?=\d+$)/, '');
}
