export const GRADES = [
  'Nursery',
  'LKG',
  'UKG',
  'KG',
  '1st',
  '2nd',
  '3rd',
  '4th',
  '5th',
  '6th',
  '7th',
  '8th',
  '9th',
  '10th',
  '11th',
  '12th',
] as const;

export type Grade = (typeof GRADES)[number];

export const SECTIONS = ['A', 'B', 'C', 'D', 'E', 'F'] as const;

/** "5th-A" */
export function className({ grade, section }: { grade: string; section: string }): string {
  return `${grade}-${section}`;
}

/** Where a grade goes at the year's end, in a school with those grades; null from its highest. */
export function nextGrade(grade: Grade, offered: Grade[]): Grade | null {
  const rank = GRADES.indexOf(grade);
  if (offered.every((each) => GRADES.indexOf(each) <= rank)) return null;
  // Schools have either LKG and UKG, or one KG.
  if (grade === 'UKG') return '1st';
  if (grade === 'Nursery' && offered.includes('KG') && !offered.includes('LKG')) return 'KG';
  return GRADES[rank + 1] ?? null;
}
