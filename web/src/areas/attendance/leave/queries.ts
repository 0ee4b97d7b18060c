import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { LeaveNoteView } from '#contracts/attendance/leave';
import { allPages, api } from '../../../lib/api';

export function useLeaveNotes(id: string): UseQueryResult<LeaveNoteView[]> {
  return useQuery({
    queryKey: ['attendance', 'leave-notes', id],
    queryFn: () =>
      allPages((query) => api('GET /students/:id/leave-notes', { params: { id }, query })),
  });
}
