import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { toast } from 'sonner';
import type { Child } from '#contracts/school/families';
import type { Sent } from '#contracts/routes';
import { t } from '#domain/language';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import { keyOf, useChosenChild } from './chosen-child';

type Claim = Sent<'POST /children', 'body'>;

/** Adds a child to the parent's account, and turns the dashboard to that child. */
export function useAddChild(
  onAdded: (childKey: string) => void,
): UseMutationResult<Child, Error, Claim> {
  const [, chooseChild] = useChosenChild();
  return useMutation({
    mutationFn: (body: Claim) => api('POST /children', { body }),
    // The last wrong date of birth is refused, and makes a request.
    onError: () => refetchStale('links'),
    onSuccess: async (child) => {
      await refetchStale('links');
      toast.success(
        child.link === 'active'
          ? t('{{name}} was added', { name: child.name })
          : t('Request sent to {{schoolName}}', { schoolName: child.schoolName }),
      );
      chooseChild(keyOf(child));
      onAdded(keyOf(child));
    },
  });
}
