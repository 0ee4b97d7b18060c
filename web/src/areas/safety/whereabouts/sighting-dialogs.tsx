import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import type { SightingView, WhereaboutsView } from '#contracts/safety/sightings';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { refetchStale } from '../../../lib/query-client';
import { postSightings } from '../../attendance/offline/post-sightings';

interface SeenProps {
  pupil: { id: string; name: string };
  state: WhereaboutsView['state'];
  onClose: () => void;
}

/** It names the child in the question and on the button, since the answer may end a search. */
export function SeenDialog({ pupil, state, onClose }: SeenProps): ReactElement {
  const { id: studentId, name } = pupil;
  const form = useFields({ place: '' });
  const save = useMutation({
    mutationFn: async () => {
      const posted = await postSightings({
        title: t('Seen'),
        names: { [studentId]: name },
        sightings: [{ studentId, kind: 'seen', place: form.values.place.trim() || undefined }],
      });
      if (posted.state === 'refused') throw new Error(posted.reason);
      if (posted.state === 'sent') await refetchStale('issues');
      return posted.state;
    },
    onSuccess: (outcome) => {
      if (outcome === 'sent') toast.success(t('Recorded that {{name}} was seen', { name }));
      else toast.warning(t('Kept on this phone. Nobody knows until it has a signal.'));
      onClose();
    },
  });
  const effects: Partial<Record<typeof state, string>> = {
    missing: t('This ends the search, and sends the family the all-clear. You can take it back.'),
    'on-bus': t('This takes {{name}} off the bus, and says that they are at school.', { name }),
    'on-trip': t('This takes {{name}} off the trip, and says that they are at school.', { name }),
    'gone-home': t('{{name}} is recorded as gone home. This says that they are back at school.', {
      name,
    }),
  };
  return (
    <ActionDialog
      title={t('Has {{name}} been seen at school?', { name })}
      description={effects[state] ?? t('The family can read this. It changes no mark.')}
      action={t('Yes, {{name}} is here', { name })}
      mutation={save}
      onClose={onClose}
    >
      <TextField
        label={t('Where (optional)')}
        placeholder={t('Sick room')}
        maxLength={100}
        {...form.bind('place')}
      />
    </ActionDialog>
  );
}

export function VoidDialog({
  sighting: { id, text },
  onClose,
}: {
  sighting: SightingView;
  onClose: () => void;
}): ReactElement {
  const form = useFields({ reason: '' });
  const save = useSave(
    ['issues'],
    () => api('POST /sightings/:id/void', { params: { id }, body: form.values }),
    t('Sighting voided'),
    onClose,
  );
  return (
    <ActionDialog
      title={t('Was this wrong?')}
      description={text}
      action={t('Void it')}
      mutation={save}
      fields={['reason']}
      onClose={onClose}
    >
      <TextField
        label={t('Reason')}
        hint={t(
          'It stays on the record, struck out. If it ended a search, the search starts again.',
        )}
        required
        maxLength={300}
        {...form.bind('reason', save.error)}
      />
    </ActionDialog>
  );
}
