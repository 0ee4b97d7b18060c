import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { keepsRecords } from '#domain/roles';
import { Button } from '../../../components/button';
import { OneOf } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { Form } from '../../../components/form';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { ParagraphField } from '../../../components/paragraph-field';
import { useFields } from '../../../components/use-fields';
import { fieldErrors } from '../../../lib/api-error';
import { useList } from '../../../lib/queries';
import { refetchStale } from '../../../lib/query-client';
import { useDirectory } from '../report/directory';
import { ConsentChoice } from './consent-choice';
import { tripPath } from './paths';
import { PupilChooser } from './pupil-chooser';
import type { Trip } from './queries';
import { type Plan, planOf, savePlan } from './save-plan';

const SHOWN_BY_FIELD = [
  'name',
  'details',
  'date',
  'leavesAt',
  'returnsAt',
  'leaderId',
  'studentIds',
];

/** Plans a trip or, given one, changes it. */
export function PlanForm({ school, trip }: { school: SchoolView; trip?: Trip }): ReactElement {
  const navigate = useNavigate();
  const [start] = useState(() => planOf(school, trip));
  const form = useFields<Plan>(start);
  const staff = useList(['school', 'staff'], 'GET /staff');
  const directory = useDirectory();
  const save = useMutation({
    mutationFn: () => savePlan(form.values, start, trip?.id),
    onSuccess: async (id) => {
      await refetchStale('trips', 'notices');
      toast.success(trip ? t('The trip is changed') : t('The trip is planned'));
      void navigate(tripPath(id), { replace: true });
    },
  });
  const { error } = save;
  const isShown = SHOWN_BY_FIELD.some((field) => fieldErrors(error)[field]);

  return (
    <Form
      browserChecks
      className="card flex max-w-2xl flex-col gap-4 p-4 md:p-5"
      onSubmit={() => save.mutate()}
    >
      <TextField
        label={t('Name of the trip')}
        required
        maxLength={100}
        {...form.bind('name', error)}
      />
      <div className="grid grid-cols-2 gap-3 max-sm:*:first:col-span-2 sm:grid-cols-3">
        <TextField label={t('Date')} type="date" required {...form.bind('date', error)} />
        <TextField label={t('Leaves at')} type="time" required {...form.bind('leavesAt', error)} />
        <TextField label={t('Back by')} type="time" required {...form.bind('returnsAt', error)} />
      </div>
      <Loaded query={staff} failure={t('The staff could not be loaded')} rows={1}>
        {(members) => (
          <OneOf
            label={t('Leader')}
            required
            choices={[
              { value: '', label: t('Choose the leader') },
              ...members
                .filter(({ role }) => keepsRecords(role))
                .map(({ id, name }) => ({ value: id, label: name })),
            ]}
            {...form.bind('leaderId', error)}
          />
        )}
      </Loaded>
      <Loaded query={directory} failure={t('The pupils could not be loaded')}>
        {({ classes }) => <PupilChooser classes={classes} {...form.bind('studentIds', error)} />}
      </Loaded>
      <ParagraphField
        label={t('Details for the families')}
        hint={t(
          'Where, what to bring, and what it costs. It is sent with the request for consent.',
        )}
        rows={3}
        {...form.bind('details', error)}
      />
      <ConsentChoice school={school} trip={trip} plan={form.values} {...form.bind('asks')} />
      {error && (
        <Notice tone="danger">
          {isShown ? t('The trip was not saved. See above.') : error.message}
        </Notice>
      )}
      <Button type="submit" busy={save.isPending}>
        {trip ? t('Save the changes') : t('Plan the trip')}
      </Button>
    </Form>
  );
}
