import { useQuery } from '@tanstack/react-query';
import { GraduationCap } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { PromotionState } from '#contracts/school/pupils';
import type { SchoolView } from '#contracts/school/settings';
import { academicYearStart, addDays } from '#domain/days';
import { t } from '#domain/language';
import { EmptyState } from '../../../components/empty-state';
import { TextField } from '../../../components/field';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { formatDate } from '../../../lib/dates';
import { useReply } from '../../../lib/queries';
import { parseDay } from '../../../lib/time';
import { BackToRoster } from '../roster/back-to-roster';
import { yearAfter } from '../roster/years';
import { useClasses, useSchool } from '../settings/queries';
import { LatestPromotion } from './latest-promotion';
import { type Choices, choicesOf } from './plan';
import { PlanEditor } from './plan-editor';

/** This early in a year, a school is more likely late with its promotion than early for the next. */
const LATE_DAYS = 90;
const FAILURE = t('Failed to load the promotion');

export default function PromotionPage(): ReactElement {
  const latest = useReply(['roster', 'promotion'], 'GET /promotions/latest');
  return (
    <Page
      back={<BackToRoster />}
      title={t('Year-end promotion')}
      lead={t(
        'Each class goes up a grade, and the highest leaves. Nothing changes until you confirm.',
      )}
    >
      <Loaded query={useSchool()} failure={FAILURE}>
        {(school) => (
          <Loaded query={latest} failure={FAILURE}>
            {(state) => <Promotion school={school} latest={state} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}

function Promotion({
  school: { today, yearStartMonth },
  latest,
}: {
  school: SchoolView;
  latest: PromotionState;
}): ReactElement {
  const [typed, setTyped] = useState(() =>
    yearAfter(academicYearStart(addDays(today, -LATE_DAYS), yearStartMonth)),
  );
  const [choices, setChoices] = useState<Choices>({ destinations: {}, outcomes: {} });
  const from = parseDay(typed);
  const classes = useClasses(today);
  // Not refetched with the roster, which would move the lists while they are being edited.
  const usual = useQuery({
    queryKey: ['promotion', from, latest.from],
    queryFn: () => api('POST /promotions', { body: { from: typed, dryRun: true } }),
    enabled: from !== null && !latest.waiting,
    gcTime: 0,
    staleTime: Infinity,
  });
  const error = from ? fieldErrors(usual.error).from : t('Choose a date');

  const { from: day, waiting, canTakeBack } = latest;
  const takeBack = day && canTakeBack && (
    <LatestPromotion
      from={day}
      waiting={waiting}
      onTakenBack={() => {
        if (!waiting) return;
        setTyped(day);
        setChoices(choicesOf(waiting.classes));
      }}
    />
  );
  if (waiting) return <>{takeBack}</>;

  return (
    <>
      {takeBack}
      <div className="sm:max-w-sm">
        <TextField
          type="date"
          label={t('First day of the new year')}
          hint={t('Registers before this day keep their pupils.')}
          error={error}
          value={typed}
          onChange={setTyped}
        />
      </div>
      {from && !error && (
        <Loaded query={usual} failure={FAILURE}>
          {(plan) =>
            plan.classes.length === 0 ? (
              <EmptyState icon={GraduationCap} title={t('Nobody to promote')}>
                {t(
                  "Every pupil's latest class starts on or after {{from}}. To plan another year, choose a later day.",
                  { from: formatDate(from) },
                )}
              </EmptyState>
            ) : (
              <Loaded query={classes} failure={FAILURE}>
                {(list) => (
                  <PlanEditor
                    from={from}
                    usual={plan.classes}
                    classes={list}
                    choices={choices}
                    onChange={setChoices}
                  />
                )}
              </Loaded>
            )
          }
        </Loaded>
      )}
    </>
  );
}
