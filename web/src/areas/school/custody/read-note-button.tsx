import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { api } from '../../../lib/api';
import { useAction } from '../../../lib/mutations';

export function ReadNoteButton({
  studentId,
  note,
}: {
  studentId: string;
  note: string;
}): ReactElement {
  const read = useAction(
    ['roster'],
    () =>
      api('POST /students/:id/custody-note/read', { params: { id: studentId }, body: { note } }),
    { done: t('The note is marked as read'), failure: t('The note is still unread') },
  );
  return (
    <ActionButton icon={Check} mutation={read}>
      {t('I have read this')}
    </ActionButton>
  );
}
