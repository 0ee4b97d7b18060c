import type { StaffRole, UserType } from '#domain/roles';
import type { Language } from '#domain/language';
import type { Side } from '#domain/marks';

/** Who is asking and what is theirs in the one role that they act in, as the database has it now. */
export interface Caller {
  sessionId: string;
  accountId: string;
  name: string;
  /** An account has one of these two, or both. */
  email: string | null;
  mobile: string | null;
  userType: UserType;
  language: Language | null;
  role: StaffRole | null;
  /** For staff only. */
  schoolId: string | null;
  /** The classes that a teacher has today. */
  classIds: string[];
  /** Those of them that the teacher has only as today's substitute. */
  coveredClassIds: string[];
  /** The buses in whose crew they are. */
  busIds: string[];
  /** The pupils from whom a member of staff is barred. */
  barredFrom: string[];
  /** A parent's links, oldest first. Pupil and classes are known only once a link is active. */
  links: { schoolId: string; studentId: string | null; classIds: string[] }[];
}

export interface StaffCaller extends Caller {
  role: StaffRole;
  schoolId: string;
}

export function sideOfCaller(caller: Caller): Side {
  return caller.userType === 'parent' ? 'parent' : 'school';
}

/** The same person in another role is not the caller, and is told what the caller has done. */
export function isCaller(caller: Caller, other: { accountId: string | null; side: Side }): boolean {
  return other.accountId === caller.accountId && other.side === sideOfCaller(caller);
}
