import { Award, FileText } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { PupilResult } from '#contracts/results/report-cards';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { FEWEST_PUPILS, sittingsOf } from '#domain/results/results';
import { Button, ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { ChoiceBox } from '../../messages/choices/choice-box';
import { useAlertSettings } from '../../messages/choices/queries';
import { MarkChanges } from '../exams/mark-changes';
import { ChildPage } from '../../school/families/child-page';
import { CHILD_RESULTS_PATH } from '../report-cards/paths';
import { useChildResults } from '../report-cards/queries';
import { SittingCard } from './sitting-card';
import { Trend } from './trend';

export default function ChildResultsPage(): ReactElement {
  return <ChildPage title={t('Performance')}>{(child) => <OfChild {...child} />}</ChildPage>;
}

function OfChild({ id, name }: StudentDetail): ReactElement {
  return (
    <>
      <Loaded query={useChildResults(id)} failure={t('Failed to load the marks')}>
        {(results) => <Results name={name} results={results} />}
      </Loaded>
      <MarkChanges studentId={id} />
      <Section card title={t('Daily progress update')}>
        <Loaded
          query={useAlertSettings()}
          failure={t('Failed to load your choice of mail')}
          rows={1}
        >
          {(settings) => (
            <ChoiceBox
              name="progress"
              settings={settings}
              label={t('Mail me the daily progress update')}
              hint={t('One mail in the evening, only on days when marks are published or changed.')}
            />
          )}
        </Loaded>
      </Section>
    </>
  );
}

function Results({ name, results }: { name: string; results: PupilResult[] }): ReactElement {
  const [everyYear, setEveryYear] = useState(false);
  const shown = useMemo(
    () => results.filter(({ year }) => everyYear || year === results[0]?.year),
    [results, everyYear],
  );
  const [latest, ...earlier] = useMemo(() => sittingsOf(shown), [shown]);
  if (!latest) {
    return (
      <EmptyState icon={Award} title={t('No marks yet')}>
        {t('Marks appear here as soon as the school publishes them, and you will be told.')}
      </EmptyState>
    );
  }
  return (
    <>
      <div className="flex flex-col gap-3">
        <SittingCard sitting={latest} />
        <div className="flex flex-wrap items-start justify-between gap-3">
          <p className="min-w-0 flex-1 basis-72 text-sm leading-snug text-muted">
            {t(
              'The class topper is the best percentage in that exam, and the city topper the best in exams of the same name. A dash stands for a figure that comes from fewer than {{count}} pupils, or that the school does not share.',
              { count: FEWEST_PUPILS },
            )}
          </p>
          <ButtonLink
            to={`${CHILD_RESULTS_PATH}/report-card?year=${latest[0].year}`}
            icon={FileText}
            className="max-sm:w-full"
          >
            {t('Report card')}
          </ButtonLink>
        </div>
      </div>
      <Trend name={name} results={shown} />
      {earlier.map((sitting) => (
        <SittingCard key={sitting[0].examId} sitting={sitting} />
      ))}
      {shown.length < results.length && (
        <Button variant="secondary" onClick={() => setEveryYear(true)}>
          {t('Show earlier years')}
        </Button>
      )}
    </>
  );
}
