import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { toast } from 'sonner';
import type { Attendance, PupilDay } from '#contracts/attendance';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import { statusWord } from '#domain/status-word';
import { api } from '../../lib/api';
import { hasCode } from '../../lib/api-error';
import { queryClient, refetchStale } from '../../lib/query-client';

/** One pupil on one date. */
export interface PupilOnDay {
  studentId: string;
  name: string;
  date: string;
  today: string;
}

const dayKey = (id: string, date: string): string[] => ['attendance', 'day', id, date];

export function usePupilDay(id: string, date: string): UseQueryResult<PupilDay> {
  return useQuery({
    queryKey: dayKey(id, date),
    queryFn: () => api('GET /students/:id/attendance/:date', { params: { id, date } }),
  });
}

export function useAttendance(id: string, from: string, to: string): UseQueryResult<Attendance> {
  return useQuery({
    queryKey: ['attendance', 'range', id, from, to],
    queryFn: () => api('GET /students/:id/attendance', { params: { id }, query: { from, to } }),
  });
}

/** Saves the caller's mark or, given a reason, corrects it. */
export function useSaveMark({
  studentId: id,
  name,
  date,
  today,
}: PupilOnDay): UseMutationResult<PupilDay, Error, { status: Status; reason?: string }> {
  const params = { id, date };
  return useMutation({
    mutationFn: ({ status, reason }) =>
      reason === undefined
        ? api('PUT /students/:id/attendance/:date', { params, body: { status } })
        : api('POST /students/:id/attendance/:date/corrections', {
            params,
            body: { status, reason },
          }),
    onSuccess: (day, { status }) => {
      queryClient.setQueryData(dayKey(id, date), day);
      const marked = { name, status: statusWord(status), day: formatDay(date) };
      toast.success(t('Attendance Recorded'), {
        description:
          date === today
            ? t('{{name}} has been marked {{status}} for today', marked)
            : t('{{name}} has been marked {{status}} for {{day}}', marked),
      });
    },
    onError: (error) => {
      const title = hasCode(error, 'today-only')
        ? t('Cannot mark attendance')
        : t('Failed to record attendance');
      toast.error(title, { description: error.message });
    },
    onSettled: () => void refetchStale('attendance', 'issues'),
  });
}
