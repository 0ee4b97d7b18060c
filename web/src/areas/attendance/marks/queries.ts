import { useMutation, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { toast } from 'sonner';
import type { Attendance, PupilDay } from '#contracts/attendance/marks';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import { statusWord } from '#domain/status-word';
import { api } from '../../../lib/api';
import { hasCode, problemOf } from '../../../lib/api-error';
import { useReply } from '../../../lib/queries';
import { queryClient, refetchStale } from '../../../lib/query-client';

/** One pupil on one date. */
export interface PupilOnDay {
  studentId: string;
  name: string;
  date: string;
  today: string;
}

const dayKey = (id: string, date: string): string[] => ['attendance', 'day', id, date];

export function usePupilDay(id: string, date: string): UseQueryResult<PupilDay> {
  return useReply(dayKey(id, date), 'GET /students/:id/attendance/:date', { params: { id, date } });
}

export function useAttendance(id: string, from: string, to: string): UseQueryResult<Attendance> {
  return useReply(['attendance', 'range', id, from, to], 'GET /students/:id/attendance', {
    params: { id },
    query: { from, to },
  });
}

/** The API's answer to a locked mark says to contact the admin, which is for those with no other way. */
async function whyNot(
  error: Error,
  params: { id: string; date: string },
  wanted: Status,
): Promise<string> {
  const [locked] = problemOf(error)?.pupils ?? [];
  if (!locked) return error.message;
  if (locked.disputed)
    return t('Your mark is kept in the history, and the office has been asked to look.');
  const day = await api('GET /students/:id/attendance/:date', { params }).catch(() => null);
  return day?.canCorrect.includes(wanted)
    ? t('{{name}} is already marked {{status}}. You can correct that.', {
        name: locked.name,
        status: statusWord(locked.status),
      })
    : error.message;
}

/** Saves the caller's mark or, given a reason, corrects it. */
export function useSaveMark({
  studentId: id,
  name,
  date,
  today,
}: PupilOnDay): UseMutationResult<
  PupilDay,
  Error,
  { status: Status; reason?: string; endsSearch?: boolean }
> {
  const params = { id, date };
  return useMutation({
    mutationFn: ({ reason, ...mark }) =>
      reason === undefined
        ? api('PUT /students/:id/attendance/:date', { params, body: mark })
        : api('POST /students/:id/attendance/:date/corrections', {
            params,
            body: { ...mark, reason },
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
    onError: async (error, { status }) => {
      const title = hasCode(error, 'today-only')
        ? t('Cannot mark attendance')
        : t('Failed to record attendance');
      toast.error(title, { description: await whyNot(error, params, status) });
    },
    onSettled: () => void refetchStale('attendance', 'issues'),
  });
}
