import { type ReactElement, useState } from 'react';
import type { NamedPupil, WatchedRun } from '#contracts/safety/fleet';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { CheckField } from '../../../components/check-field';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { EndsSearchNotice } from '../../attendance/marks/ends-search-notice';
import { newId } from '../../attendance/offline/post-sightings';
import { PupilTicks } from './pupil-ticks';

/** Ends a run of an earlier day, which the crew's list no longer shows. */
export function OldRunDialog({
  run,
  onClose,
}: {
  run: WatchedRun;
  onClose: () => void;
}): ReactElement {
  const [pupils] = useState(run.aboard);
  const [safe, setSafe] = useState<NamedPupil[]>([]);
  const [isChecked, setChecked] = useState(false);
  const end = async (): Promise<void> => {
    const answer = {
      kind: 'seen',
      runId: run.id,
      byName: true,
      place: t('Confirmed safe afterwards'),
    } as const;
    const sightings = safe.map(({ studentId }) => ({ ...answer, id: newId(), studentId }));
    if (sightings.length > 0) await api('POST /sightings', { body: { sightings } });
    await api('POST /runs/:id/end', { params: { id: run.id }, body: { emptyChecked: true } });
  };
  const save = useSave(['buses'], end, t('Run ended'), onClose);
  const isReady = isChecked && safe.length === pupils.length;
  return (
    <ActionDialog
      title={t('End the run')}
      description={
        pupils.length > 0
          ? t(
              'There has been no word of these children since they boarded. Tick each one whom you know to be safe.',
            )
          : t('Nobody is recorded as aboard.')
      }
      action={t('End the run')}
      mutation={save}
      blocked={isReady ? undefined : t('Tick everything above first.')}
      onClose={onClose}
    >
      <PupilTicks pupils={pupils} ticked={safe} onChange={setSafe} />
      <EndsSearchNotice names={safe.flatMap(({ name, issueId }) => (issueId ? name : []))} />
      <CheckField
        label={t('The bus is empty')}
        hint={t('Somebody has walked to the back and looked.')}
        value={isChecked}
        onChange={setChecked}
      />
    </ActionDialog>
  );
}
