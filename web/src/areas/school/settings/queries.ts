import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { User } from '#contracts/accounts/accounts';
import type { ClassView, StudentDetail } from '#contracts/school/roster';
import type { SchoolView } from '#contracts/school/settings';
import { isGuardOrAttendant } from '#domain/roles';
import { api, wholeList } from '../../../lib/api';
import { useSession } from '../../../lib/session';
import { TODAY_REFETCH_MS } from '../../../lib/time';
import { useCurrentRole } from './use-current-role';

const SCHOOL = { queryKey: ['roster', 'school'], queryFn: () => api('GET /school') };

export function useSchool(): UseQueryResult<SchoolView> {
  useCurrentRole();
  return useQuery({ ...SCHOOL, refetchInterval: TODAY_REFETCH_MS });
}

export function useUsesGate(enabled: boolean): boolean {
  return useQuery({ ...SCHOOL, enabled }).data?.usesGate ?? false;
}

export function useUsesBuses(enabled: boolean): boolean {
  return useQuery({ ...SCHOOL, enabled }).data?.usesBuses ?? false;
}

/** False while the school waits for approval. A guard may not read the school, and is not told. */
export function useAlertsFamilies(): boolean {
  const enabled = !isGuardOrAttendant(useSession().user?.role);
  return useQuery({ ...SCHOOL, enabled }).data?.approved ?? true;
}

export function useClasses(date: string): UseQueryResult<ClassView[]> {
  return useQuery({
    queryKey: ['attendance', 'classes', date],
    queryFn: () => wholeList('GET /classes', { query: { date } }),
    // The class picker stays on screen while another day's figures load.
    placeholderData: (previous) => previous,
  });
}

/** Also how a parent learns the school's day and time zone. */
export function useStudent(id: string): UseQueryResult<StudentDetail> {
  return useQuery({
    queryKey: ['attendance', 'student', id],
    queryFn: () => api('GET /students/:id', { params: { id } }),
    refetchInterval: TODAY_REFETCH_MS,
  });
}

export function isTaken({ marked, studentCount }: ClassView): boolean {
  return studentCount > 0 && marked >= studentCount;
}

export function managesSchool(user: User | null): boolean {
  return user?.role === 'head' || user?.role === 'office';
}

export function useManagesSchool(): boolean {
  return managesSchool(useSession().user);
}

/** A register that should come today, and has not. */
export function isAwaited(schoolClass: ClassView): boolean {
  return schoolClass.expected && schoolClass.studentCount > 0 && !isTaken(schoolClass);
}
