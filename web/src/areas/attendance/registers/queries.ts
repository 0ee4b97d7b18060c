import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import type { Register } from '#contracts/attendance/marks';
import type { ClassView } from '#contracts/school/roster';
import type { SchoolView } from '#contracts/school/settings';
import type { Week } from '#domain/school/calendar';
import { dayIn } from '#domain/days';
import { api } from '../../../lib/api';
import { useNow } from '../../../lib/time';
import { type OrKept, orKept, useKept } from '../offline/kept';
import { registerOn } from '../offline/kept-register';
import { useClasses, useSchool } from '../../school/settings/queries';

export function registerQuery(id: string, date: string): UseQueryOptions<Register> {
  return {
    queryKey: ['attendance', 'register', id, date],
    queryFn: () => api('GET /classes/:id/registers/:date', { params: { id, date } }),
  };
}

/** Its day moves on at the school's midnight, whether or not the server can be asked. */
export function useSchoolOrKept(): OrKept<SchoolView> {
  const query = useSchool();
  const found = orKept(query, useKept(query, 'school')?.value);
  const now = useNow();
  if (!found.data) return found;
  const today = dayIn(new Date(now), found.data.timeZone);
  return today > found.data.today ? { ...found, data: { ...found.data, today } } : found;
}

export function useClassesOrKept(date: string): OrKept<ClassView[]> {
  const query = useClasses(date);
  const kept = useKept(query, 'classes');
  return orKept(
    query,
    kept?.value.map((each) => (kept.date === date ? each : { ...each, marked: 0 })),
  );
}

export function useRegisterOrKept(classId: string, date: string, week: Week): OrKept<Register> {
  const query = useQuery(registerQuery(classId, date));
  const kept = useKept(query, 'register', classId);
  return orKept(query, kept && registerOn(kept, date, week));
}
