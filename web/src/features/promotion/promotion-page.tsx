import { useQuery } from '@tanstack/react-query';
import { GraduationCap } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { SchoolView } from '#contracts/school';
import { academicYearStart, addDays } from '#domain/days';
import { t } from '#domain/language';
import { EmptyState } from '../../components/empty-state';
import { TextField } from '../../components/field';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { api } from '../../lib/api';
import { fieldErrors } from '../../lib/api-error';
import { formatDate } from '../../lib/dates';
import { parseDay } from '../../lib/time';
import { BackToRoster } from '../roster/back-to-roster';
import { yearAfter } from '../roster/years';
import { useClasses, useSchool } from '../school/queries';
import type { Choices } from './plan';
import { PlanEditor } from './plan-editor';
import { WaitingPromotion } from './waiting-promotion';

/** This early in a year, a school is more likely late with its promotion than early for the next. */
const LATE_DAYS = 90;
const FAILURE = t('Failed to load the promotion');

export function PromotionPage(): ReactElement {
  return (
    <>
      <BackToRoster />
      <Page
        title={t('Year-end promotion')}
        lead={t(
          'Each class goes up a grade, and the highest leaves. Nothing changes until you confirm.',
        )}
      >
        <Loaded query={useSchool()} failure={FAILURE}>
          {(school) => <Promotion school={school} />}
        </Loaded>
      </Page>
    </>
  );
}

function Promotion({
  school: { today, yearStartMonth, promotedOn },
}: {
  school: SchoolView;
}): ReactElement {
  const [typed, setTyped] = useState(() =>
    yearAfter(academicYearStart(addDays(today, -LATE_DAYS), yearStartMonth)),
  );
  const [choices, setChoices] = useState<Choices>({ destinations: {}, outcomes: {} });
  const from = parseDay(typed);
  const classes = useClasses(today);
  // Not refetched with the roster: even a dry run locks every class.
  const usual = useQuery({
    queryKey: ['promotion', from, promotedOn],
    queryFn: () => api('POST /promotions', { body: { from: typed, dryRun: true } }),
    enabled: from !== null,
    gcTime: 0,
    staleTime: Infinity,
  });
  const error = from ? fieldErrors(usual.error).from : t('Choose a date');

  return (
    <>
      {promotedOn && promotedOn > today && <WaitingPromotion from={promotedOn} />}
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
