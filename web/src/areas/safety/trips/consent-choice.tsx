import type { ReactElement } from 'react';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { CheckField } from '../../../components/check-field';
import { Notice } from '../../../components/notice';
import { hasLeft } from './lines';
import type { Trip } from './queries';
import type { Plan } from './save-plan';

interface Props {
  school: SchoolView;
  trip: Trip | undefined;
  plan: Plan;
  value: boolean;
  onChange: (asks: boolean) => void;
}

/** Says what saving will send to the families, and lets the office choose where there is a choice. */
export function ConsentChoice({ school, trip, plan, ...field }: Props): ReactElement {
  if (!school.approved)
    return (
      <Notice tone="warn">{t('No notice goes to parents until your school is approved.')}</Notice>
    );
  if (trip && plan.date !== trip.date && trip.noticeId)
    return (
      <Notice tone="warn">{t('A new day needs new consent. Every family is asked again.')}</Notice>
    );
  const isRetimed = plan.leavesAt !== trip?.leavesAt || plan.returnsAt !== trip.returnsAt;
  const words = trip?.noticeId
    ? {
        label: t('Ask every family again'),
        hint: t(
          'For a different plan. The answers so far stop counting. Without this, only the families of added pupils are asked.',
        ),
      }
    : {
        label: t('Ask the families for consent'),
        hint: t('Each gets a notice in its own language, and answers yes or no.'),
      };
  return (
    <>
      {trip?.noticeId && isRetimed && (
        <Notice tone="info">{t('The families are told the new times.')}</Notice>
      )}
      {!(trip && hasLeft(trip.items)) && <CheckField {...words} {...field} />}
    </>
  );
}
