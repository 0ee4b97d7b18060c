import { lazy, type ReactElement, Suspense } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../components/button';
import { Skeleton } from '../../components/loaded';
import { Section } from '../../components/page';

const WeekChart = lazy(() => import('./week-chart'));

/** The chart's code comes after the day's figures, which must not wait for it. */
export function WeekTrend({ today }: { today: string }): ReactElement {
  return (
    <Section
      card
      title={t('The week’s trend')}
      aside={
        <ButtonLink to="/school-dashboard/analytics?period=weekly&chart=line" variant="quiet">
          {t('More charts')}
        </ButtonLink>
      }
    >
      <Suspense fallback={<Skeleton />}>
        <WeekChart today={today} />
      </Suspense>
    </Section>
  );
}
