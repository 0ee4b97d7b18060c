import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { toastFailure } from '../../../lib/mutations';
import { signOut } from '../../../lib/session';

export function useSignOut(): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: signOut,
    onSuccess: () => toast.dismiss(),
    onError: toastFailure(t('You are still signed in')),
  });
}
