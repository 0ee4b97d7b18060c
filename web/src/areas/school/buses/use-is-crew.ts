import { useQuery } from '@tanstack/react-query';
import type { User } from '#contracts/accounts/accounts';
import { api } from '../../../lib/api';
import { holderOf } from '../../../lib/roles';
import { readText, writeText } from '../../../lib/stored';
import { useUsesBuses } from '../settings/queries';

const KEY = 'bus_crew';

/** Whether a teacher or a guard is in a bus's crew. With no signal, the last answer stands. */
export function useIsCrew(user: User): boolean {
  const holder = holderOf(user);
  const usesBuses = useUsesBuses(user.role === 'teacher');
  const { data } = useQuery({
    queryKey: ['school', 'is-crew'],
    enabled: user.role === 'guard' || (user.role === 'teacher' && usesBuses),
    async queryFn() {
      const isCrew = (await api('GET /buses')).items.length > 0;
      writeText(KEY, isCrew ? holder : null);
      return isCrew;
    },
  });
  return data ?? readText(KEY) === holder;
}
