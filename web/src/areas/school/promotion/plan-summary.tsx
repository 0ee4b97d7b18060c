import type { ReactElement } from 'react';
import type { Promotion } from '#contracts/school/pupils';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { Figures } from '../../../components/figures';
import { listed } from '../../../lib/words';
import { type ClassPlan, countOf, type Outcome } from './plan';

/** The counts, and by name all who do not simply go up. */
export function PlanSummary({ plan }: { plan: Promotion }): ReactElement {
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
    <>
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
    </>
  );
}

function namesOf(classes: ClassPlan[], wanted: Outcome): string[] {
  return classes.flatMap(({ name, pupils }) =>
    pupils.filter(({ outcome }) => outcome === wanted).map((pupil) => `${pupil.name} (${name})`),
  );
}
