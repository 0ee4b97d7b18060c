import { Award, FileText, NotebookPen } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ClassResults } from '#contracts/results/report-cards';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Skeleton } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Page, Section } from '../../../components/page';
import { useSession } from '../../../lib/session';
import { listed } from '../../../lib/words';
import { MARKS_PATH } from '../exams/paths';
import { type SchoolAndClasses, WithSchool } from '../../school/settings/with-school';
import { DistributionChart } from './distribution-chart';
import { REPORT_CARDS_PATH } from '../report-cards/paths';
import { useLatestMarkedClass } from '../report-cards/queries';
import { ResultSettings } from './result-settings';
import { ResultsTable, SubjectsTable } from './results-table';
import { TableCard } from '../report-cards/table-card';
import { useChoices } from '../report-cards/use-choices';
import { chosenClass, WithResults } from '../report-cards/with-results';

export default function ResultsPage(): ReactElement {
  return <WithSchool>{(loaded) => <OfSchool {...loaded} />}</WithSchool>;
}

function OfSchool(loaded: SchoolAndClasses): ReactElement {
  const { school, classes } = loaded;
  const [choices, choose] = useChoices();
  const isHead = useSession().user?.role === 'head';
  const latest = useLatestMarkedClass();
  const chosen = chosenClass(classes, choices.class ?? latest.data);
  if (latest.isPending) return <Skeleton />;
  const cards = chosen && (
    <ButtonLink variant="secondary" icon={FileText} to={`${REPORT_CARDS_PATH}?class=${chosen.id}`}>
      {t('Report cards')}
    </ButtonLink>
  );
  return (
    <Page title={t('Results')} aside={cards}>
      {chosen ? (
        <WithResults {...loaded} chosen={chosen} examId={choices.exam} onChoose={choose}>
          {(results) => <Sitting results={results} school={school} classId={chosen.id} />}
        </WithResults>
      ) : (
        <NoResults />
      )}
      {isHead && <ResultSettings school={school} />}
    </Page>
  );
}

function NoResults(): ReactElement {
  const action = (
    <ButtonLink to={MARKS_PATH} icon={NotebookPen}>
      {t('Enter marks')}
    </ButtonLink>
  );
  return (
    <EmptyState icon={Award} title={t('No marks yet')} action={action}>
      {t('Enter the marks of an exam, and its averages, toppers and grades appear here.')}
    </EmptyState>
  );
}

function Sitting(props: {
  results: ClassResults;
  school: SchoolView;
  classId: string;
}): ReactElement {
  const { results, school, classId } = props;
  if (results.exams.length === 0) return <NoResults />;
  const drafts = results.exams.filter(({ published }) => !published).map(({ subject }) => subject);
  return (
    <>
      {drafts.length > 0 && (
        <Notice tone="info">
          {t(
            'Not published yet, so not shown to parents or counted for city and state toppers: {{subjects}}',
            {
              subjects: listed(drafts),
            },
          )}
        </Notice>
      )}
      <TableCard
        title={t('Averages and toppers')}
        lead={
          school.sharesResults
            ? t('City and state toppers come from published exams of the same name and term.')
            : t('Your school stays out of city and state toppers.')
        }
      >
        <SubjectsTable exams={results.exams} />
      </TableCard>
      <Section card title={t('Marks distribution')} lead={t('Choose a bar to see its pupils.')}>
        <DistributionChart results={results} />
      </Section>
      <TableCard
        title={t('Marks of each pupil')}
        lead={
          results.exams.every(({ absentIsZero }) => absentIsZero)
            ? t("An absence counts as 0 in a pupil's average. A name opens the report card.")
            : t('Averages leave out absences and marks not entered. A name opens the report card.')
        }
      >
        <ResultsTable results={results} classId={classId} />
      </TableCard>
    </>
  );
}
