import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ActionForm } from '../../../components/action-dialog';
import { CheckField } from '../../../components/check-field';
import { Dialog } from '../../../components/dialog';
import { Loaded } from '../../../components/loaded';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { useReply } from '../../../lib/queries';
import { MonthField } from './month-field';
import { useDialogAction } from '../admin/queries';

export function AcademicYearDialog({ onClose }: { onClose: () => void }): ReactElement {
  const year = useReply(['admin', 'academic-year'], 'GET /admin/academic-year');
  const form = useFields(
    { startMonth: year.data?.startMonth ?? 0, everySchool: false },
    { followsStart: true },
  );
  async function send(): Promise<{ message: string }> {
    await api('PUT /admin/academic-year', { body: form.values });
    return { message: t('Academic year saved') };
  }
  const save = useDialogAction(t('The academic year was not saved'), send, onClose);
  return (
    <Dialog
      title={t('Configure Academic Year')}
      description={t('Schools that sign up from now on begin with this month.')}
      onClose={onClose}
    >
      <Loaded query={year} failure={t('The academic year could not be loaded')} rows={2}>
        {() => (
          <ActionForm action={t('Save')} cancel={t('Cancel')} mutation={save} onClose={onClose}>
            <MonthField {...form.bind('startMonth')} />
            <CheckField
              label={t('Also change every existing school')}
              hint={t(
                "This replaces each school's own choice, and changes its attendance figures for the year.",
              )}
              {...form.bind('everySchool')}
            />
          </ActionForm>
        )}
      </Loaded>
    </Dialog>
  );
}
