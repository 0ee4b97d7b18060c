import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { ClassView } from '#contracts/school/roster';
import { className } from '#domain/grades';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { Failure } from '../../../components/failure';
import { Figures } from '../../../components/figures';
import { Form } from '../../../components/form';
import { api } from '../../../lib/api';
import { ClassPlanCard } from './class-plan-card';
import { ConfirmPromotion } from './confirm-promotion';
import {
  type Choices,
  type ClassPlan,
  countOf,
  requestOf,
  sameName,
  sizeOf,
  withChoices,
} from './plan';

interface Props {
  from: string;
  usual: ClassPlan[];
  classes: ClassView[];
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function PlanEditor({ from, usual, classes, choices, onChange }: Props): ReactElement {
  const plans = withChoices(usual, choices);
  const { destinations, outcomes } = choices;
  // What is confirmed is the server's own account of the plan.
  const review = useMutation({
    mutationFn: (body: ReturnType<typeof requestOf>) =>
      api('POST /promotions', { body: { ...body, dryRun: true } }),
  });

  function noteOn({ to }: ClassPlan): ReactElement | null {
    if (!to?.section.trim()) return null;
    const name = className(to);
    const existing = classes.find((each) => sameName(className(each), name));
    const size = sizeOf(plans, name);
    const over = size - (existing?.capacity ?? size);
    return (
      <p className={`mt-1 text-sm ${over > 0 ? 'font-semibold text-warn-700' : 'text-muted'}`}>
        {existing
          ? plural(
              '{{name}} will have {{count}} pupil',
              '{{name}} will have {{count}} pupils',
              size,
              { name },
            )
          : plural(
              '{{name}}, a new class, will have {{count}} pupil',
              '{{name}}, a new class, will have {{count}} pupils',
              size,
              { name },
            )}
        {over > 0 && `, ${t('{{over}} over capacity', { over })}`}
      </p>
    );
  }

  return (
    <>
      <Form
        browserChecks
        className="flex flex-col gap-3"
        onSubmit={() => review.mutate(requestOf(from, plans))}
      >
        {plans.map((plan) => (
          <ClassPlanCard
            key={plan.classId}
            plan={plan}
            section={classes.find(({ id }) => id === plan.classId)?.section ?? 'A'}
            note={noteOn(plan)}
            onDestination={(to) =>
              onChange({ outcomes, destinations: { ...destinations, [plan.classId]: to } })
            }
            onOutcome={(id, outcome) =>
              onChange({ destinations, outcomes: { ...outcomes, [id]: outcome } })
            }
          />
        ))}
        <div className="card flex flex-col gap-3 p-4">
          <Figures
            counts={{
              [t('Promoted')]: countOf(plans, 'promote'),
              [t('Held back')]: countOf(plans, 'hold'),
              [t('Leaving')]: countOf(plans, 'leave'),
            }}
          />
          <Failure error={review.error} />
          <Button type="submit" busy={review.isPending} className="sm:self-end">
            {t('Review the promotion')}
          </Button>
        </div>
      </Form>
      {review.data && (
        <ConfirmPromotion request={review.variables} plan={review.data} onClose={review.reset} />
      )}
    </>
  );
}
