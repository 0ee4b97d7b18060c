import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { MusterView } from '#contracts/safety/musters';
import { t } from '#domain/language';
import { api } from '../../../lib/api';

export const MUSTERS_PATH = '/school-dashboard/musters';

export function useRunningMuster(): UseQueryResult<MusterView | null> {
  return useQuery({
    queryKey: ['muster'],
    queryFn: async () => (await api('GET /muster')).muster,
    // Nothing announces that one has been left running.
    refetchInterval: ({ state }) => (state.data ? 60_000 : false),
  });
}

export function titleOf({ isDrill }: MusterView): string {
  return isDrill ? t('DRILL muster') : t('Emergency muster');
}
