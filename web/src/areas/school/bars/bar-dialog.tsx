import type { ReactElement } from 'react';
import type { BarView } from '#contracts/school/bars';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { TextField } from '../../../components/field';
import { Notice } from '../../../components/notice';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { phoneDigits } from '../../../lib/phone';
import { useRosterChange } from '../roster/queries';
import { barEffects } from './bar-effects';

interface Props {
  pupil: StudentDetail;
  /** Left out for a new one. */
  bar?: BarView;
  onClose: () => void;
}

const listIn = (text: string): string[] => text.split(/[,;]/).flatMap((each) => each.trim() || []);

export function BarDialog({ pupil, bar, onClose }: Props): ReactElement {
  const form = useFields({
    name: bar?.name ?? '',
    relation: bar?.relation ?? '',
    phones: bar?.phones.join(', ') ?? '',
    emails: bar?.emails.join(', ') ?? '',
  });
  const { phones, emails, ...who } = form.values;
  const body = { ...who, phones: listIn(phones).map(phoneDigits), emails: listIn(emails) };
  const save = useRosterChange(
    () =>
      bar
        ? api('PATCH /bars/:id', { params: { id: bar.id }, body })
        : api('POST /students/:id/bars', { params: { id: pupil.id }, body }),
    t('Bar saved'),
    onClose,
  );
  const errors = fieldErrors(save.error);
  const bindList = (list: 'phones' | 'emails') => ({
    ...form.bind(list),
    error: Object.entries(errors).find(([field]) => field.startsWith(list))?.[1],
  });

  return (
    <ActionDialog
      danger={!bar}
      title={
        bar
          ? t('Edit the bar on {{name}}', { name: bar.name })
          : t('Bar an adult from {{name}}', { name: pupil.name })
      }
      description={t('Give every number and email that you know of, with commas between them.')}
      action={bar ? t('Save') : t('Bar this adult')}
      cancel={t('Cancel')}
      mutation={save}
      fields={Object.keys(errors)}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        <TextField
          required
          label={t('Name')}
          maxLength={100}
          autoComplete="off"
          {...form.bind('name', save.error)}
        />
        <TextField
          label={t('Relation to the pupil')}
          maxLength={50}
          {...form.bind('relation', save.error)}
        />
      </div>
      <TextField type="tel" label={t('Phone')} autoComplete="off" {...bindList('phones')} />
      <TextField
        label={t('Email')}
        inputMode="email"
        autoCapitalize="none"
        autoComplete="off"
        {...bindList('emails')}
      />
      {!bar && <Notice tone="warn">{barEffects(pupil.name)}</Notice>}
    </ActionDialog>
  );
}
