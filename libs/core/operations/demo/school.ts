import { createHash } from 'node:crypto';

/** The same name always gives the same id, so every demo is the same demo. */
export function demoId(name: string): string {
  const hex = createHash('sha256').update(`haazir demo ${name}`).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*$/, '$1-$2-4$3-8$4-$5');
}

export const DEMO = {
  schoolId: demoId('school'),
  headId: demoId('head'),
  parentId: demoId('parent'),
  classId: demoId('class 5th-A'),
  className: '5th-A',
  childId: demoId('pupil 5th-A 1'),
  childName: 'Aarav Sharma',
};
