import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { StaffInvitationView, StaffMember } from '#contracts/school/staff';
import { allPages, api } from '../../../lib/api';

export function useStaff(): UseQueryResult<StaffMember[]> {
  return useQuery({
    queryKey: ['school', 'staff'],
    queryFn: () => allPages((query) => api('GET /staff', { query })),
  });
}

export function useStaffInvitations(): UseQueryResult<StaffInvitationView[]> {
  return useQuery({
    queryKey: ['school', 'staff-invitations'],
    queryFn: () => allPages((query) => api('GET /staff-invitations', { query })),
  });
}
