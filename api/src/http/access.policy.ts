import type { Caller } from './caller.js';

interface InClass {
  schoolId: string;
  classId: string;
}

/** The head and the office see the whole school. */
export function runsSchool(caller: Caller, schoolId: string | null): boolean {
  return caller.schoolId === schoolId && (caller.role === 'head' || caller.role === 'office');
}

export function seesClass(caller: Caller, { schoolId, classId }: InClass): boolean {
  return runsSchool(caller, schoolId) || caller.classIds.includes(classId);
}

export function actsForBus(
  caller: Caller,
  { schoolId, busId }: { schoolId: string; busId: string },
): boolean {
  return runsSchool(caller, schoolId) || caller.busIds.includes(busId);
}

function childrenOf(caller: Caller): string[] {
  return caller.links.flatMap(({ studentId }) => studentId ?? []);
}

export function seesPupil(caller: Caller, pupil: InClass & { studentId: string }): boolean {
  return seesClass(caller, pupil) || childrenOf(caller).includes(pupil.studentId);
}

export function schoolsOf({ schoolId, links }: Caller): string[] {
  return schoolId ? [schoolId] : links.map((link) => link.schoolId);
}

/** The same rules as query parameters: the whole school if any, classes, pupils, and their schools. */
export function scopeOf(caller: Caller): [string | null, string[], string[], string[]] {
  const wholeSchool = runsSchool(caller, caller.schoolId) ? caller.schoolId : null;
  return [wholeSchool, caller.classIds, childrenOf(caller), schoolsOf(caller)];
}
