import { asciiDigits } from '../../files/values/reading.js';

const LABEL = String.raw`out of|\bm\.? ?m\b\.?|\bmax(?:imum)?\b\.?(?: marks?| score)?|\b(?:full|total) marks|पूर्णांक`;
const NUMBER = String.raw`[ :=-]*(\d+(?:\.\d+)?)`;
const LABELLED = new RegExp(`(?:${LABEL})${NUMBER}`, 'i');
const OUT_OF = new RegExp(`(?:${LABEL}|/)${NUMBER}`, 'i');
const LABEL_ALONE = new RegExp(`^(?:${LABEL})[ :]*$`, 'i');
const IN_BRACKETS = /[([]\s*(\d+)( marks)?\s*[)\]]/i;

export function withoutMaximum(header: string): string {
  return header.replace(OUT_OF, ' ').replace(IN_BRACKETS, ' ');
}

/** The maximum that a header states. A bare number in brackets, such as 184, may be a subject's code. */
export function maximumInHeader(header: string): { marks: number; isSure: boolean } | null {
  const [sure, likely] = [OUT_OF.exec(header)?.[1], IN_BRACKETS.exec(header)?.[1]];
  const stated = sure ?? likely;
  if (!stated?.match(/^[1-9]\d{0,2}(\.\d+)?$/)) return null;
  const marks = Number(stated);
  return { marks, isSure: Boolean(sure) || (marks <= 100 && marks % 5 === 0) };
}

/** In a title, only a label tells a maximum from a date or a session. */
export function maximumInTitle(title: string): number | undefined {
  const stated = LABELLED.exec(asciiDigits(title))?.[1];
  return stated === undefined ? undefined : Number(stated);
}

export function isMaximumLabel(text: string): boolean {
  return LABEL_ALONE.test(text);
}
