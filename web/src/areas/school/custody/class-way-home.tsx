import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { plural, t } from '#domain/language';
import type { WayHome } from '#domain/school/custody';
import { ActionDialog } from '../../../components/action-dialog';
import { CheckField } from '../../../components/check-field';
import { OneOf } from '../../../components/choices';
import { Notice } from '../../../components/notice';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import type { PupilDialogProps } from '../pupils/asking-dialog';
import { classChoices } from '../settings/class-names';
import { useClasses } from '../settings/queries';
import { WAY_HOME_CHOICES } from './ways-home';

/** Stays open with its result, for the next class. */
export function ClassWayHomeDialog({ pupil, onClose }: PupilDialogProps): ReactElement {
  const classes = useClasses(pupil.school.today);
  const form = useFields<{ classId: string; wayHome: WayHome; replace: boolean }>(
    { classId: pupil.classId, wayHome: 'met', replace: false },
    { onEdit: () => save.reset() },
  );
  const { classId, ...body } = form.values;
  const save = useMutation({
    mutationFn: () => api('PUT /classes/:id/way-home', { params: { id: classId }, body }),
    onSuccess: () => refetchStale('roster'),
  });
  return (
    <ActionDialog
      title={t('Way home for a whole class')}
      description={t("Set what most do here, and the exceptions on each pupil's page.")}
      action={t('Set the way home')}
      cancel={t('Close')}
      mutation={save}
      onClose={onClose}
    >
      <OneOf
        label={t('Class')}
        choices={classChoices(classes.data ?? [])}
        {...form.bind('classId')}
        error={classes.error?.message}
      />
      <OneOf label={t('Way home')} choices={WAY_HOME_CHOICES} {...form.bind('wayHome')} />
      <CheckField
        label={t('Also change those who have one')}
        hint={t('Otherwise only pupils with no way home get it')}
        {...form.bind('replace')}
      />
      {save.data && (
        <Notice
          tone={save.data.passedOver.length > 0 ? 'warn' : 'good'}
          title={plural('Set for {{count}} pupil', 'Set for {{count}} pupils', save.data.set)}
        >
          {save.data.passedOver.length > 0 &&
            t('Left as they were, because of a bar or a custody note: {{names}}', {
              names: save.data.passedOver.join(', '),
            })}
        </Notice>
      )}
    </ActionDialog>
  );
}
