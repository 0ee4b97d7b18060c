import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { Week } from '#domain/school/calendar';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import { useSetup } from '../settings/use-setup';

/** Lets a new school whose week is the usual one finish that step of setting up. */
export function ConfirmWeek({ week }: { week: Week }): ReactElement | null {
  const setup = useSetup().data;
  const confirm = useMutation({
    mutationFn: () => api('PATCH /school/settings', { body: { week } }),
    onSuccess: () => toast.success(t('School week saved')),
    onError: (error) => toast.error(t('It was not saved'), { description: error.message }),
    onSettled: () => refetchStale('attendance'),
  });
  if (!setup || setup.calendar) return null;
  return (
    <Button icon={Check} busy={confirm.isPending} onClick={() => confirm.mutate()}>
      {t('These are right for us')}
    </Button>
  );
}
