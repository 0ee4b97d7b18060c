import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Reply } from '#contracts/routes';
import type { BusView } from '#contracts/school/buses';
import type { Choice } from '../../../components/choices';
import { api } from '../../../lib/api';
import { useReply } from '../../../lib/queries';

export function useBuses(): UseQueryResult<BusView[]> {
  return useQuery({
    queryKey: ['buses', 'set-up'],
    queryFn: async () => (await api('GET /buses')).items,
  });
}

export function useRides(id: string): UseQueryResult<Reply<'GET /students/:id/bus'>> {
  return useReply(['buses', 'rides', id], 'GET /students/:id/bus', { params: { id } });
}

export function choicesOf(named: { id: string; name: string }[]): Choice<string>[] {
  return named.map(({ id, name }) => ({ value: id, label: name }));
}
