import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { RollRow } from '#contracts/safety/rolls';
import type { Custody } from '#contracts/school/custody';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { SteadyButton } from '../../../components/steady-button';
import { postSightings } from '../../attendance/offline/post-sightings';

interface Props {
  row: Pick<RollRow, 'studentId' | 'name' | 'custody'>;
  title: string;
  tripId?: string;
  onRecorded: () => void;
}

/** This is sent at once, and does not wait for the rest of the roll. */
export function TakenByBarred({ row, title, tripId, onRecorded }: Props): ReactElement {
  const { studentId, name, custody } = row;
  const record = useMutation({
    mutationFn: (to: string) =>
      postSightings({
        title,
        isUrgent: true,
        sightings: [{ studentId, kind: 'released', to, tripId }],
        names: { [studentId]: name },
      }),
    onSuccess: () => {
      onRecorded();
      window.scrollTo(0, 0);
    },
  });

  return <BarredTaking {...{ name, custody }} onRecord={record.mutate} saving={record} />;
}

interface TakingProps {
  name: string;
  custody: Custody;
  onRecord: (to: string) => void;
  saving?: { isPending: boolean; error: Error | null };
}

/** For each barred adult, a button that asks once more before it records that they took the child. */
export function BarredTaking({ name, custody, onRecord, saving }: TakingProps): ReactElement[] {
  const [askedId, setAskedId] = useState<string>();
  return custody.adults
    .filter(({ standing }) => standing === 'barred')
    .map(({ id, name: adultName }) => {
      const who = { adult: adultName ?? t('Guardian'), name };
      if (id !== askedId) {
        return (
          <Button
            key={id}
            variant="quiet"
            className="text-danger-700"
            onClick={() => setAskedId(id)}
          >
            {t('Record that {{adult}} has taken {{name}}', who)}
          </Button>
        );
      }
      const actions = (
        <div className="grid gap-2">
          <SteadyButton
            autoFocus
            variant="danger"
            busy={saving?.isPending}
            onClick={() => onRecord(id)}
          >
            {t('Record it, and open a search')}
          </SteadyButton>
          <Button variant="secondary" onClick={() => setAskedId(undefined)}>
            {t('Go back')}
          </Button>
        </div>
      );
      return (
        <Notice
          key={id}
          tone="danger"
          title={t('{{adult}} has taken {{name}}', who)}
          action={actions}
        >
          {saving?.error?.message ??
            t('This opens a search. The staff and the family are alerted as soon as it is sent.')}
        </Notice>
      );
    });
}
