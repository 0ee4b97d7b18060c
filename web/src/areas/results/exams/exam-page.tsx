import { Eye, EyeOff, Pencil, Upload, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { ExamView } from '#contracts/results/exams';
import { t } from '#domain/language';
import { oneDecimal } from '#domain/one-decimal';
import { Badge } from '../../../components/badge';
import { ButtonLink } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { useList, useReply } from '../../../lib/queries';
import { BackToExams } from './back-to-exams';
import { EditExamDialog } from './exam-dialogs';
import { ExamChanges } from './mark-changes';
import { MarksSheet } from './marks-sheet';
import { examPath, stagePath } from './paths';
import { useExam } from './queries';
import { describeWhen, examTitle } from './wording';

export default function ExamPage(): ReactElement {
  const { examId = '' } = useParams();
  const query = useExam(examId);
  return (
    <div className="max-w-3xl">
      <BackToExams to={query.data && stagePath(query.data.stage)} />
      <Loaded query={query} failure={t('Failed to load the exam')}>
        {(exam) => <Exam key={exam.id} exam={exam} />}
      </Loaded>
    </div>
  );
}

function Exam({ exam }: { exam: ExamView }): ReactElement {
  const params = { id: exam.id };
  const summary = useReply(['exams', 'summary', exam.id], 'GET /exams/:id/summary', { params });
  const grid = useList(['exams', 'grid', exam.id], 'GET /exams/:id/marks', { params });
  const { average, top } = summary.data ?? {};
  return (
    <Page
      title={examTitle(exam)}
      lead={[exam.name, exam.term, describeWhen(exam)].join(' · ')}
      aside={
        <div className="flex gap-2">
          <ButtonLink to={`${examPath(exam.id)}/import`} variant="secondary" icon={Upload}>
            {t('Import')}
          </ButtonLink>
          <DialogButton variant="secondary" icon={Pencil} label={t('Edit exam')}>
            {(close) => <EditExamDialog exam={exam} onClose={close} />}
          </DialogButton>
        </div>
      }
    >
      <div className="flex flex-col gap-2">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <Badge
            tone={exam.publishedAt ? 'good' : 'neutral'}
            icon={exam.publishedAt ? Eye : EyeOff}
          >
            {exam.publishedAt ? t('Published') : t('Not published')}
          </Badge>
          {typeof average === 'number' && typeof top === 'number' && (
            <p className="font-semibold">
              {t('Average {{average}}, highest {{top}}', { average: oneDecimal(average), top })}
            </p>
          )}
        </div>
        <p className="text-sm leading-snug text-muted">
          {exam.publishedAt
            ? t('Parents can see these marks. They are told of any change you save.')
            : t(
                'Type a number, AB for absent or EX for exempt (tap AB twice). Enter moves down. You can paste a column from a spreadsheet.',
              )}
        </p>
      </div>
      <Loaded query={grid} failure={t('Failed to load the marks')} rows={5}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState icon={Users} title={t('No pupils for this exam')}>
              {t(
                "Nobody is enrolled in this class on the exam's date. Check the date and the roster.",
              )}
            </EmptyState>
          ) : (
            <MarksSheet exam={exam} rows={rows} />
          )
        }
      </Loaded>
      {exam.publishedAt && <ExamChanges examId={exam.id} />}
    </Page>
  );
}
