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
