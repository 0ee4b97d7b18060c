import type { UseQueryResult } from '@tanstack/react-query';
import type { LeaveNoteView } from '#contracts/attendance/leave';
import { useList } from '../../../lib/queries';

export function useLeaveNotes(id: string): UseQueryResult<LeaveNoteView[]> {
  return useList(['attendance', 'leave-notes', id], 'GET /students/:id/leave-notes', {
    params: { id },
  });
}
