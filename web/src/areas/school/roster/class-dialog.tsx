import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ClassView } from '#contracts/school/roster';
import { className, type Grade, GRADES } from '#domain/grades';
import { t, tAs } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Button } from '../../../components/button';
import { SelectField } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { useRosterChange } from './queries';

interface Props {
  /** Left out to add one. */
  existing?: ClassView;
  onClose: () => void;
}

export function ClassDialog({ existing, onClose }: Props): ReactElement {
  const form = useFields({
    grade: existing?.grade ?? '',
    section: existing?.section ?? 'A',
    capacity: String(existing?.capacity ?? ''),
  });
  const { grade, section, capacity } = form.values;
  const [deleting, setDeleting] = useState(false);
  const body = { section, capacity: capacity ? Number(capacity) : null };
  const save = useRosterChange(
    () =>
      existing
        ? api('PATCH /classes/:id', { params: { id: existing.id }, body })
        : api('POST /classes', { body: { ...body, grade: grade as Grade } }),
    existing ? t('Class saved') : t('Class added'),
    onClose,
  );
  if (existing && deleting) return <DeleteClassDialog existing={existing} onClose={onClose} />;

  return (
    <ActionDialog
      title={existing ? t('Edit {{name}}', { name: className(existing) }) : t('Add a class')}
      description={t('A class stays from year to year, and pupils move through it.')}
      action={existing ? t('Save class') : t('Add class')}
      cancel={t('Cancel')}
      mutation={save}
      fields={['section', 'capacity']}
      focusRefused
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <SelectField
          required
          label={tAs('class', 'Grade')}
          placeholder={t('Choose')}
          options={GRADES}
          disabled={Boolean(existing)}
          {...form.bind('grade')}
        />
        <TextField
          required
          label={t('Section')}
          maxLength={20}
          hint={existing && t('Past years keep the old name.')}
          {...form.bind('section', save.error)}
        />
      </div>
      <TextField
        type="number"
        label={t('Capacity')}
        hint={t('Optional. A full class is pointed out, and can still take a pupil.')}
        min={1}
        max={1000}
        {...form.bind('capacity', save.error)}
      />
      {existing?.studentCount === 0 && (
        <Button variant="quiet" icon={Trash2} onClick={() => setDeleting(true)}>
          {t('Delete this class')}
        </Button>
      )}
    </ActionDialog>
  );
}

function DeleteClassDialog({ existing, onClose }: Required<Props>): ReactElement {
  const remove = useRosterChange(
    () => api('DELETE /classes/:id', { params: { id: existing.id } }),
    t('Class deleted'),
    onClose,
  );
  return (
    <ActionDialog
      danger
      title={t('Delete {{name}}?', { name: className(existing) })}
      description={t('Only a class that has never had a pupil can be deleted.')}
      action={t('Delete class')}
      cancel={t('Cancel')}
      mutation={remove}
      onClose={onClose}
    />
  );
}
