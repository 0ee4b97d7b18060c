import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { OneOf, SomeOf } from '../../../components/choices';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import type { Trip } from './queries';

const ANSWERS = [
  { value: 'yes', label: t('Yes') },
  { value: 'no', label: t('No') },
  { value: '', label: t('Recorded by mistake') },
] as const;

export function PaperDialog({ trip, onClose }: { trip: Trip; onClose: () => void }): ReactElement {
  const [answer, setAnswer] = useState<'yes' | 'no' | ''>('yes');
  const [ticked, setTicked] = useState<string[]>([]);
  // Only the pupils whom this answer would change.
  const choices = trip.items
    .filter(({ answers }) => {
      const paper = answers.find(({ isOnPaper }) => isOnPaper);
      return answer ? paper?.agrees !== (answer === 'yes') : paper;
    })
    .map(({ studentId, name, className }) => ({
      value: studentId,
      label: `${name} (${className})`,
    }));
  const studentIds = ticked.filter((id) => choices.some(({ value }) => value === id));
  const save = useSave(
    ['trips'],
    () =>
      api('PUT /trips/:id/consents', {
        params: { id: trip.id },
        body: { studentIds, answer: answer || null },
      }),
    t('The consent forms are recorded'),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Record paper forms')}
      description={t(
        'A form counts as one more answer. It does not overrule a guardian who has said no.',
      )}
      action={t('Save')}
      mutation={save}
      blocked={studentIds.length === 0 ? t('Tick at least one pupil.') : undefined}
      onClose={onClose}
    >
      <OneOf
        label={t('What the forms say')}
        choices={ANSWERS}
        value={answer}
        onChange={setAnswer}
      />
      <SomeOf label={t('Pupils')} choices={choices} value={studentIds} onChange={setTicked} />
    </ActionDialog>
  );
}
