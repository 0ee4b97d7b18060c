import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Promotion } from '#contracts/pupils';
import type { Sent } from '#contracts/routes';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { Figures } from '../../components/figures';
import { FormDialog } from '../../components/form-dialog';
import { api } from '../../lib/api';
import { formatDate } from '../../lib/dates';
import { listed } from '../../lib/words';
import { ROSTER_PATH } from '../roster/paths';
import { useRosterChange } from '../roster/queries';
import { type ClassPlan, countOf, type Outcome } from './plan';

interface Props {
  request: Sent<'POST /promotions', 'body'>;
  plan: Promotion;
  onClose: () => void;
}

export function ConfirmPromotion({ request, plan, onClose }: Props): ReactElement {
  const navigate = useNavigate();
  const from = formatDate(request.from);
  const promote = useRosterChange(
    () => api('POST /promotions', { body: request }),
    t('Pupils promoted from {{from}}', { from }),
    () => void navigate(ROSTER_PATH),
  );
  const moving = plan.classes.filter(({ to }) => to);
  const lists = {
    [t('Classes that leave the school')]: plan.classes
      .filter(({ to }) => !to)
      .map(({ name }) => name),
    [t('Others who leave')]: namesOf(moving, 'leave'),
    [t('Held back')]: namesOf(plan.classes, 'hold'),
    [t('New classes')]: [
      ...new Set(
        moving.flatMap((each) =>
          each.to && each.createsClass && countOf([each], 'promote') > 0 ? className(each.to) : [],
        ),
      ),
    ],
  };
  return (
    <FormDialog
      title={t('Start the new year on {{from}}?', { from })}
      description={t(
        'Earlier days stay as they are. Afterwards a mistake is put right one pupil at a time, by transfer or readmission.',
      )}
      action={t('Promote pupils')}
      status={promote}
      onSubmit={() => promote.mutate()}
      onClose={onClose}
    >
      <Figures
        counts={{
          [t('Promoted')]: plan.promoted,
          [t('Held back')]: plan.heldBack,
          [t('Leaving')]: plan.left,
        }}
      />
      {Object.entries(lists).map(
        ([title, names]) =>
          names.length > 0 && (
            <p key={title} className="leading-snug">
              <span className="font-semibold">{title}:</span> {listed(names)}
            </p>
          ),
      )}
    </FormDialog>
  );
}

function namesOf(classes: ClassPlan[], wanted: Outcome): string[] {
  return classes.flatMap(({ name, pupils }) =>
    pupils.filter(({ outcome }) => outcome === wanted).map((pupil) => `${pupil.name} (${name})`),
  );
}
