import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ExamStage, ExamView, GridRow } from '#contracts/results/exams';
import type { Reply } from '#contracts/routes';
import { allPages, api } from '../../../lib/api';

export type SubjectView = Reply<'GET /subjects'>['items'][number];

export function useSubjects(): UseQueryResult<SubjectView[]> {
  return useQuery({
    queryKey: ['exams', 'subjects'],
    queryFn: () => allPages((query) => api('GET /subjects', { query })),
  });
}

export function useTerms(): UseQueryResult<string[]> {
  return useQuery({
    queryKey: ['exams', 'terms'],
    queryFn: async () => (await api('GET /exams', { query: { limit: 1 } })).terms,
  });
}

export function useExams(stage: ExamStage): UseQueryResult<ExamView[]> {
  return useQuery({
    queryKey: ['exams', 'list', stage],
    queryFn: () => allPages((page) => api('GET /exams', { query: { ...page, stage } })),
  });
}

export function useExam(id: string): UseQueryResult<ExamView> {
  return useQuery({
    queryKey: ['exams', 'exam', id],
    queryFn: () => api('GET /exams/:id', { params: { id } }),
  });
}

export function useGrid(id: string): UseQueryResult<GridRow[]> {
  return useQuery({
    queryKey: ['exams', 'grid', id],
    queryFn: () => allPages((query) => api('GET /exams/:id/marks', { params: { id }, query })),
  });
}

export function useSummary(id: string): UseQueryResult<Reply<'GET /exams/:id/summary'>> {
  return useQuery({
    queryKey: ['exams', 'summary', id],
    queryFn: () => api('GET /exams/:id/summary', { params: { id } }),
  });
}
