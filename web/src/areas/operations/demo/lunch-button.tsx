import { useMutation } from '@tanstack/react-query';
import { Utensils } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { api } from '../../../lib/api';
import { toastFailure } from '../../../lib/mutations';
import { rollPath } from '../../../lib/paths';
import { refetchStale } from '../../../lib/query-client';

/** Starts the demo's day afresh with the class in school, and opens its roll call. */
export function LunchButton({ classId }: { classId: string }): ReactElement {
  const navigate = useNavigate();
  const skip = useMutation({
    mutationFn: () => api('POST /demo/after-lunch'),
    onSuccess: async ({ rollCallId }) => {
      await refetchStale('*');
      await navigate(rollPath(classId, rollCallId));
    },
    onError: toastFailure(t('Today could not be reset')),
  });
  return (
    <Button
      variant="secondary"
      icon={Utensils}
      disabled={skip.isPending}
      onClick={() => skip.mutate()}
    >
      {t('Skip to after lunch')}
    </Button>
  );
}
