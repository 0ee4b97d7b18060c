import type { StaffRole } from './roles.js';

/**
 * What a sign-in has yet to give for a role. Numbers are recycled and phones are shared, so a code
 * alone opens only a teacher's, a guard's or an attendant's. A date of birth is asked only if a linked
 * child has one.
 */
export function proofLacking(
  provedBy: string[],
  role: StaffRole | 'parent' | null,
): 'password' | 'birth-date' | null {
  if (provedBy.includes('password') || role === 'teacher') return null;
  if (role === 'guard' || role === 'attendant') return null;
  if (role !== 'parent') return 'password';
  return provedBy.includes('birth-date') ? null : 'birth-date';
}
