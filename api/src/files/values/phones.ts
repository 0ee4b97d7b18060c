import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { t } from '#domain/language';
import { asciiDigits, Fault, type Reading } from './reading.js';
import { undoNumberFormat } from './text.js';

/** What is typed to get past a required field. Alerts sent there would reach a stranger or nobody. */
const FILLER = /^((\d)\2{9}|1234567890)$/;
/** Where one number of a list ends, as in "90000 00001 / 90000 00002 (mother) 9000000003". */
const AFTER_NUMBER = /[,;/&|]|(?<=\d{10}|\d{5}[ -]\d{5})[ -](?=\D*\d)| (?=\+)/;

/** An Indian number as its ten digits, and any other with its country code: +971505550123. */
export function readPhone(text: string): Reading<string> {
  const plain = undoNumberFormat(asciiDigits(text));
  if (plain instanceof Fault) return plain;
  const phone = parsePhoneNumberFromString(plain, 'IN');
  if (FILLER.test(phone?.nationalNumber ?? plain)) {
    return new Fault(t('is a placeholder, not a real number'));
  }
  // The library takes the second number of "9000000001;9000000002" for an extension.
  if (phone && !phone.ext) {
    if (phone.countryCallingCode !== '91' && phone.isValid()) return phone.number;
    if (/^\+91[1-9]\d{9}$/.test(phone.number)) return phone.nationalNumber;
  }
  return new Fault(t('is not a phone number of 10 digits, or a foreign one that begins with +'));
}

export function splitPhones(text: string): string[] {
  // One at a time, so that the end of one number and the start of the next never pass for a third.
  const end = AFTER_NUMBER.exec(asciiDigits(text));
  const parts = end
    ? [text.slice(0, end.index), ...splitPhones(text.slice(end.index + 1))]
    : [text];
  return parts.map((part) => part.trim()).filter((part) => /\p{Nd}/u.test(part));
}
