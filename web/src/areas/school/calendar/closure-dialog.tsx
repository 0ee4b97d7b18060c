import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { formatSpan } from '#domain/days';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { CheckField } from '../../../components/check-field';
import { SomeOf } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { Tabs } from '../../../components/tabs';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { refetchStale } from '../../../lib/query-client';
import { classChoices } from '../settings/class-names';
import type { SchoolAndClasses } from '../settings/with-school';
import { SpanFields } from './day-fields';
import { ReachDialog } from './reach-dialog';

const SCOPES = [
  { value: 'school', label: t('Whole school') },
  { value: 'classes', label: t('Some classes') },
] as const;
const BLANK = { name: '', scope: 'school', chosen: [] as string[], wantsNotice: true };

export function ClosureDialog({
  school,
  classes,
  onClose,
}: SchoolAndClasses & { onClose: () => void }): ReactElement {
  const form = useFields({ ...BLANK, from: school.today, to: school.today });
  const { name, scope, chosen, wantsNotice, ...span } = form.values;
  const classIds = scope === 'classes' ? chosen : null;
  const isOver = span.to !== '' && span.to < school.today;
  const canNotify = school.approved && !isOver;
  const notify = canNotify && wantsNotice;
  const declare = useMutation({
    mutationFn: () => api('POST /calendar/closures', { body: { ...span, name, classIds, notify } }),
    onSuccess: async ({ told }) => {
      await refetchStale('school', 'attendance');
      toast.success(t('Closed {{span}}', { span: formatSpan(span) }), {
        description: told ? undefined : t('No notice was sent.'),
      });
      if (!told) onClose();
    },
  });
  if (declare.data?.told)
    return <ReachDialog closure={{ id: declare.data.id, name }} onClose={onClose} />;

  return (
    <ActionDialog
      title={t('Add a holiday or closure')}
      description={t(
        'Closed days need no register, raise no new alerts and are left out of percentages.',
      )}
      action={notify ? t('Save and tell parents') : t('Save')}
      mutation={declare}
      fields={['name', 'from', 'to']}
      blocked={classIds?.length === 0 ? t('Choose the classes that are closed.') : undefined}
      onClose={onClose}
    >
      <TextField
        label={t('Occasion or reason')}
        placeholder={t('Diwali, or heavy rain')}
        required
        maxLength={100}
        {...form.bind('name', declare.error)}
      />
      <SpanFields value={span} errors={fieldErrors(declare.error)} onChange={form.edit} />
      {classes.length > 0 && <Tabs label={t('Closed for')} tabs={SCOPES} {...form.bind('scope')} />}
      {classIds && (
        <SomeOf label={t('Classes')} choices={classChoices(classes)} {...form.bind('chosen')} />
      )}
      {canNotify ? (
        <CheckField
          label={t('Send a notice to parents')}
          hint={t(
            'It goes now, to the families of the closed classes. You will see whom it did not reach.',
          )}
          {...form.bind('wantsNotice')}
        />
      ) : (
        <p className="text-sm text-muted">
          {isOver
            ? t('These days are over, so no notice goes to parents.')
            : t('No notice goes to parents until your school is approved.')}
        </p>
      )}
    </ActionDialog>
  );
}
