/** DLT's limit for a variable. */
export const LONGEST_SMS_BLANK = 30;

/**
 * Letters, digits and single spaces: "St. Mary's" is "St Marys". Indian scripts stay whole, with
 * the invisible joiners that decide how their letters combine.
 */
export function cleanForSms(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .replace(/(?<![\u0900-\u0dff])\p{Cf}|[^\P{Cf}\p{Join_Control}]/gu, '')
    .replace(/[^\p{L}\p{M}\p{N}\p{Join_Control}]+/gu, ' ')
    .normalize('NFC')
    .trim();
}

/** Drops whole words from the end, and cuts a word only if it is the first. */
export function fitForSms(text: string): string {
  const whole = cleanForSms(text);
  if (whole.length <= LONGEST_SMS_BLANK) return whole;
  const end = whole.lastIndexOf(' ', LONGEST_SMS_BLANK);
  return whole.slice(0, end > 0 ? end : LONGEST_SMS_BLANK).toWellFormed();
}
