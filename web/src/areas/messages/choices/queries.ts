import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { AlertSettings } from '#contracts/messages/choices';
import type { AlertChoices } from '#domain/messages/channels';
import { t } from '#domain/language';
import { api } from '../../../lib/api';
import { toastFailure } from '../../../lib/mutations';

export const SETTINGS_KEY = ['account', 'alerts'];

export const alertSettingsQuery = {
  queryKey: SETTINGS_KEY,
  queryFn: (): Promise<AlertSettings> => api('GET /account/alerts'),
};

export function useAlertSettings(): UseQueryResult<AlertSettings> {
  return useQuery(alertSettingsQuery);
}

export function useChoose(): UseMutationResult<AlertSettings, Error, Partial<AlertChoices>> {
  const client = useQueryClient();
  return useMutation({
    // One at a time, so that the last answer holds every change.
    scope: { id: 'alert-choices' },
    mutationFn: (body) => api('PATCH /account/alerts', { body }),
    onSuccess: async (settings) => {
      await client.cancelQueries({ queryKey: SETTINGS_KEY });
      client.setQueryData(SETTINGS_KEY, settings);
    },
    onError: toastFailure(t('Your choice was not saved')),
  });
}
