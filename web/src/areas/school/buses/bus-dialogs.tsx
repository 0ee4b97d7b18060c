import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { BusView } from '#contracts/school/buses';
import { t } from '#domain/language';
import { LONGEST_BUS_NAME, USUAL_MINUTES } from '#domain/school/buses';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { ParagraphField } from '../../../components/paragraph-field';
import { type Fields, useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { useAction, useSave } from '../../../lib/mutations';
import { refetchStale } from '../../../lib/query-client';
import { BUS_SETUP_PATH, busSetupPath } from './paths';

export interface BusDialogProps {
  bus: BusView;
  onClose: () => void;
}

type Details = Record<'name' | 'usualMinutes', string>;
const FIELDS = ['name', 'usualMinutes', 'stops'];

const bodyOf = ({ name, usualMinutes }: Details) => ({ name, usualMinutes: Number(usualMinutes) });

function DetailFields({
  form,
  error,
}: {
  form: Fields<Details>;
  error: Error | null;
}): ReactElement {
  return (
    <>
      <TextField
        label={t('Name of the bus')}
        placeholder={t('Bus 7')}
        required
        maxLength={LONGEST_BUS_NAME}
        autoComplete="off"
        {...form.bind('name', error)}
      />
      <TextField
        label={t('Minutes that a run usually takes')}
        hint={t(
          'After this long a run is overdue, and its crew and the office are asked about it.',
        )}
        type="number"
        inputMode="numeric"
        required
        min={10}
        max={300}
        {...form.bind('usualMinutes', error)}
      />
    </>
  );
}

export function NewBusDialog({ onClose }: { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const form = useFields<Details>({ name: '', usualMinutes: String(USUAL_MINUTES) });
  const route = useFields({ stops: '' });
  const stops = route.values.stops.split('\n').filter((line) => line.trim());
  const add = useMutation({
    mutationFn: () => api('POST /buses', { body: { ...bodyOf(form.values), stops } }),
    onSuccess: async ({ id }) => {
      await refetchStale('buses');
      void navigate(busSetupPath(id));
    },
  });
  return (
    <ActionDialog
      title={t('Add a bus')}
      description={t('Next you choose its riders and crew.')}
      action={t('Add the bus')}
      mutation={add}
      fields={FIELDS}
      onClose={onClose}
    >
      <DetailFields form={form} error={add.error} />
      <ParagraphField
        label={t('Stops')}
        hint={t("One on each line, in the morning's order. You can add them later.")}
        maxLength={10_000}
        {...route.bind('stops', add.error)}
      />
    </ActionDialog>
  );
}

export function EditBusDialog({ bus, onClose }: BusDialogProps): ReactElement {
  const form = useFields<Details>({ name: bus.name, usualMinutes: String(bus.usualMinutes) });
  const save = useSave(
    ['buses'],
    () => api('PATCH /buses/:id', { params: { id: bus.id }, body: bodyOf(form.values) }),
    t('Details saved'),
    onClose,
  );
  return (
    <ActionDialog
      title={bus.name}
      description={t('Families see this name.')}
      action={t('Save')}
      mutation={save}
      fields={FIELDS}
      onClose={onClose}
    >
      <DetailFields form={form} error={save.error} />
    </ActionDialog>
  );
}

export function RemoveBusDialog({ bus, onClose }: BusDialogProps): ReactElement {
  const navigate = useNavigate();
  const remove = useAction(['roster'], () => api('DELETE /buses/:id', { params: { id: bus.id } }), {
    done: t('The bus is removed'),
    onDone: () => void navigate(BUS_SETUP_PATH, { replace: true }),
  });
  return (
    <ActionDialog
      title={t('Remove {{name}}?', { name: bus.name })}
      description={t(
        'Its riders will be on no bus until you choose another. Its past runs are kept.',
      )}
      action={t('Remove the bus')}
      danger
      mutation={remove}
      onClose={onClose}
    />
  );
}
