import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ExamView } from '#contracts/results/exams';
import type { Reply } from '#contracts/routes';
import { api } from '../../../lib/api';
import { useList, useReply } from '../../../lib/queries';

export type SubjectView = Reply<'GET /subjects'>['items'][number];

export function useSubjects(): UseQueryResult<SubjectView[]> {
  return useList(['exams', 'subjects'], 'GET /subjects');
}

export function useTerms(): UseQueryResult<string[]> {
  return useQuery({
    queryKey: ['exams', 'terms'],
    queryFn: async () => (await api('GET /exams', { query: { limit: 1 } })).terms,
  });
}

export function useExam(id: string): UseQueryResult<ExamView> {
  return useReply(['exams', 'exam', id], 'GET /exams/:id', { params: { id } });
}
