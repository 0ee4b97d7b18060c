import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { api } from '../../../lib/api';

export function useResend(
  failureTitle: string,
): UseMutationResult<{ message: string }, Error, string> {
  return useMutation({
    mutationFn: (email) => api('POST /auth/resend-confirmation', { body: { email } }),
    onSuccess: () =>
      toast.success(t('Verification email sent'), {
        description: t('Please check your inbox for the verification link'),
      }),
    onError: (error) => toast.error(failureTitle, { description: error.message }),
  });
}
