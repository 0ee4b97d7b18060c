import { type ReactElement, useState } from 'react';
import type { WatchedBus, WatchedRun } from '#contracts/safety/fleet';
import { t } from '#domain/language';
import { DELAY_CHOICES } from '#domain/safety/run';
import { ActionDialog } from '../../../components/action-dialog';
import { OneOf } from '../../../components/choices';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { useAlertsFamilies } from '../../school/settings/queries';
import { nameOfLeg } from './states';

interface Props {
  bus: WatchedBus;
  leg: Pick<WatchedRun, 'direction' | 'shiftId' | 'shift'>;
  onClose: () => void;
}

export function DelayDialog({ bus, leg, onClose }: Props): ReactElement {
  const [minutes, setMinutes] = useState(20);
  const { direction, shiftId } = leg;
  const save = useSave(
    ['buses', 'notices'],
    () =>
      api('POST /buses/:id/delays', {
        params: { id: bus.id },
        body: { minutes, direction, shiftId },
      }),
    t('The delay is recorded'),
    onClose,
  );
  const effects = [
    useAlertsFamilies() && t('The families are told as soon as this is sent.'),
    direction === 'to-school' &&
      t('For that long, a rider who is absent in the register alarms nobody.'),
  ];
  return (
    <ActionDialog
      title={`${bus.name} · ${nameOfLeg(leg)}`}
      description={effects.filter(Boolean).join(' ')}
      action={t('The bus is late')}
      mutation={save}
      onClose={onClose}
    >
      <OneOf
        label={t('How late is the bus?')}
        choices={DELAY_CHOICES.map((value) => ({
          value,
          label: t('{{minutes}} min', { minutes: value }),
        }))}
        value={minutes}
        onChange={setMinutes}
      />
    </ActionDialog>
  );
}
