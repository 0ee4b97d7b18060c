import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { toast } from 'sonner';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { NOTICE_VERSION } from '#domain/accounts/privacy';
import { api } from '../../../lib/api';
import { toastFailure } from '../../../lib/mutations';

type Consents = Reply<'GET /account/consent'>;

const CONSENT_KEY = ['account', 'consent'];

export function useConsents(): UseQueryResult<Consents> {
  return useQuery({
    queryKey: CONSENT_KEY,
    queryFn: () => api('GET /account/consent'),
    staleTime: 10 * 60_000,
  });
}

/** To the notice that this copy of the app holds, which the API refuses if there is a newer. */
export function useAgree(): UseMutationResult<Consents, Error, void> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: () => api('PUT /account/consent', { body: { noticeVersion: NOTICE_VERSION } }),
    onSuccess: (consents) => {
      client.setQueryData(CONSENT_KEY, consents);
      toast.success(t('Your consent is recorded'));
    },
    onError: toastFailure(t('Your consent was not recorded')),
  });
}
