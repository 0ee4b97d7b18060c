import {
  keepPreviousData,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type {
  ClassResults,
  PupilResult,
  Period,
  ReportCards,
} from '#contracts/results/report-cards';
import type { Sent } from '#contracts/routes';
import { t } from '#domain/language';
import { ownSubjects } from '#domain/results/own-subjects';
import { api, wholeList } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';

export function useChildResults(id: string): UseQueryResult<PupilResult[]> {
  return useQuery({
    queryKey: ['exams', 'results', id],
    queryFn: () => wholeList('GET /students/:id/performance', { params: { id } }),
    select: ownSubjects,
  });
}

export function useClassResults(id: string, examId?: string): UseQueryResult<ClassResults> {
  return useQuery({
    queryKey: ['exams', 'results', id, examId],
    queryFn: () => api('GET /classes/:id/results', { params: { id }, query: { examId } }),
    // The pickers keep their place, and the focus, while other results load.
    placeholderData: keepPreviousData,
  });
}

/** The class of the latest exam that has marks: the one to open on. Null if there is none. */
export function useLatestMarkedClass(): UseQueryResult<string | null> {
  return useQuery({
    // Under no key that goes stale, so that a colleague's save does not switch the class on screen.
    queryKey: ['latest-marked-class'],
    queryFn: async () => {
      const { items } = await api('GET /exams', { query: { marked: 'true', limit: 1 } });
      return items[0]?.classId ?? null;
    },
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
}

export function useReportCards(
  of: 'class' | 'pupil',
  id: string,
  query: Period,
): UseQueryResult<ReportCards> {
  const route = of === 'class' ? 'GET /classes/:id/report-cards' : 'GET /students/:id/report-card';
  return useQuery({
    queryKey: ['exams', 'report-cards', id, query],
    queryFn: () => api(route, { params: { id }, query }),
    placeholderData: keepPreviousData,
  });
}

type Settings = Sent<'PATCH /school/settings', 'body'>;

export function useSaveSettings(): UseMutationResult<unknown, Error, Settings> {
  return useSave(
    ['school', 'exams'],
    (body) => api('PATCH /school/settings', { body }),
    t('Saved'),
  );
}
