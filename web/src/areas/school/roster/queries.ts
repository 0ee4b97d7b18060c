import { type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { StudentView } from '#contracts/school/roster';
import { wholeList } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';

/** The whole list, so that searching and sorting need no request. */
export function usePupils(
  which: 'enrolled' | 'left',
  enabled = true,
): UseQueryResult<StudentView[]> {
  const left = String(which === 'left');
  return useQuery({
    queryKey: ['roster', 'students', which],
    queryFn: () => wholeList('GET /students', { query: { left } }),
    enabled,
  });
}

/** A change to the roster. It stays pending until the screen behind its dialog shows the result. */
export function useRosterChange<Values = void>(
  change: (values: Values) => Promise<unknown>,
  done: string,
  onDone: () => void,
): UseMutationResult<unknown, Error, Values> {
  return useSave(['roster', 'links'], change, done, () => onDone());
}
