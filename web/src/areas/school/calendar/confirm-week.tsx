import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Week } from '#domain/school/calendar';
import { t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';
import { useSetup } from '../settings/use-setup';

/** Lets a new school whose week is the usual one finish that step of setting up. */
export function ConfirmWeek({ week }: { week: Week }): ReactElement | null {
  const setup = useSetup().data;
  const confirm = useAction(
    ['attendance'],
    () => api('PATCH /school/settings', { body: { week } }),
    { done: t('School week saved'), failure: t('It was not saved') },
  );
  if (!setup || setup.calendar) return null;
  return (
    <ActionButton icon={Check} mutation={confirm}>
      {t('These are right for us')}
    </ActionButton>
  );
}
