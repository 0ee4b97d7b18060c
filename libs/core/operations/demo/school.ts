import { createHash } from 'node:crypto';
import { GRADES } from '#domain/grades';
import { DEMO_MOBILES } from '#domain/operations/demo';

/** The same name always gives the same id, so every demo is the same demo. */
export function demoId(name: string): string {
  const hex = createHash('sha256').update(`haazir demo ${name}`).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*$/, '$1-$2-4$3-8$4-$5');
}

/** As PostgreSQL's `md5(text)::uuid`. The demo's scores are drawn from ids of this kind. */
export function md5Id(text: string): string {
  const hex = createHash('md5').update(text).digest('hex');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** An account's columns for a verified mobile. */
export function mobileOf(who: keyof typeof DEMO_MOBILES): { phone: string; mobile: string } {
  return { phone: DEMO_MOBILES[who], mobile: DEMO_MOBILES[who] };
}

export const DEMO_GRADES = GRADES.slice(GRADES.indexOf('1st'), GRADES.indexOf('11th'));

export const DEMO = {
  schoolId: demoId('school'),
  headId: demoId('head'),
  headName: 'Kavita Menon',
  parentId: demoId('parent'),
  teacherId: demoId('teacher'),
  teacherName: 'Anita Desai',
  guardId: demoId('guard'),
  /** The bus that is left for visitors to run. */
  busId: demoId('bus 1'),
  classId: demoId('class 5th-A'),
  className: '5th-A',
  childId: demoId('pupil 5th-A 1'),
  childName: 'Aarav Sharma',
  /** The pupil who has a barred adult. */
  guardedId: demoId('pupil 5th-A 13'),
};
