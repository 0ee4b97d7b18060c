import { Award, BookOpen, NotebookPen, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t, tAs } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { Tabs } from '../../../components/tabs';
import { useList } from '../../../lib/queries';
import { useSession } from '../../../lib/session';
import { managesSchool } from '../../school/settings/queries';
import { DeletedExams } from './deleted-exams';
import { ExamTable } from './exam-table';
import { MARKS_PATH } from './paths';

const STAGES = [
  {
    value: 'marking',
    label: t('To mark'),
    none: t('No exam is waiting for marks'),
    why: t('An exam is listed here from its date until its marks are published.'),
  },
  {
    value: 'upcoming',
    label: t('Upcoming'),
    none: t('No exams are coming up'),
    why: t('Parents see the subject, date and time as soon as you create an exam.'),
  },
  {
    value: 'published',
    label: t('Published'),
    none: t('No marks are published yet'),
    why: t('Parents see marks only after you publish them.'),
  },
] as const;

export default function MarksPage(): ReactElement {
  const { user } = useSession();
  const [search, setSearch] = useSearchParams();
  const stage = STAGES.find(({ value }) => value === search.get('stage')) ?? STAGES[0];
  const query = useList(['exams', 'list', stage.value], 'GET /exams', {
    query: { stage: stage.value },
  });
  return (
    <Page
      title={tAs('exam', 'Marks')}
      lead={t('Choose an exam to enter or publish its marks.')}
      aside={
        <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:flex-auto">
          <ButtonLink to={`${MARKS_PATH}/results`} variant="secondary" icon={Award}>
            {t('Results')}
          </ButtonLink>
          {managesSchool(user) && (
            <ButtonLink to={`${MARKS_PATH}/subjects`} variant="secondary" icon={BookOpen}>
              {t('Subjects')}
            </ButtonLink>
          )}
          <ButtonLink to={`${MARKS_PATH}/new`} icon={Plus}>
            {t('Create exams')}
          </ButtonLink>
        </div>
      }
    >
      <Tabs
        label={t('Exams')}
        tabs={STAGES}
        value={stage.value}
        onChange={(value) => setSearch({ stage: value }, { replace: true })}
      />
      <Loaded query={query} failure={t('Failed to load exams')}>
        {(exams) =>
          exams.length === 0 ? (
            <EmptyState icon={NotebookPen} title={stage.none}>
              {stage.why}
            </EmptyState>
          ) : (
            <ExamTable key={stage.value} exams={exams} />
          )
        }
      </Loaded>
      {stage.value === 'published' && managesSchool(user) && <DeletedExams />}
    </Page>
  );
}
