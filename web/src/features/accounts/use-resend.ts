import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { toast } from 'sonner';
import { api } from '../../lib/api';

export function useResend(
  failureTitle: string,
): UseMutationResult<{ message: string }, Error, string> {
  return useMutation({
    mutationFn: (email) => api('POST /auth/resend-confirmation', { body: { email } }),
    onSuccess: () =>
      toast.success('Verification email sent', {
        description: 'Please check your inbox for the verification link',
      }),
    onError: (error) => toast.error(failureTitle, { description: error.message }),
  });
}
