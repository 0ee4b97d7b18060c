import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import type { ExamView } from '#contracts/results/exams';
import { plural, t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { refetchStale } from '../../../lib/query-client';
import { PaperFields, SittingFields } from './exam-fields';
import { stagePath } from './paths';
import { dropDraft } from './stored-drafts';
import { examTitle } from './wording';

interface Props {
  exam: ExamView;
  onClose: () => void;
}

export function PublishDialog({ exam, onClose }: Props): ReactElement {
  const publish = useSave(
    ['exams'],
    () => api('POST /exams/:id/publish', { params: { id: exam.id } }),
    t('Marks published'),
    onClose,
  );
  const missing = exam.pupils - exam.entered;
  return (
    <ActionDialog
      title={t('Publish {{exam}}?', { exam: examTitle(exam) })}
      description={t(
        'Parents are told at once, and this cannot be taken back. You can still correct a mark, and the change is recorded.',
      )}
      action={t('Publish marks')}
      mutation={publish}
      onClose={onClose}
    >
      {missing > 0 && (
        <Notice tone="warn">
          {plural(
            '{{count}} pupil has no marks yet.',
            '{{count}} pupils have no marks yet.',
            missing,
          )}
        </Notice>
      )}
    </ActionDialog>
  );
}

export function EditExamDialog({ exam, onClose }: Props): ReactElement {
  const { name, term, subject, date, time, maxMarks } = exam;
  const { values, changes, edit } = useFields(
    { name, term, subject, date, time: time ?? '', maxMarks: String(maxMarks) },
    { followsStart: true },
  );
  const [deleting, setDeleting] = useState(false);
  const save = useSave(
    ['exams'],
    () => {
      const body = {
        ...changes,
        maxMarks: changes.maxMarks ? Number(changes.maxMarks) : undefined,
      };
      return api('PATCH /exams/:id', { params: { id: exam.id }, body });
    },
    t('Exam saved'),
    onClose,
  );
  if (deleting) return <DeleteExamDialog exam={exam} onClose={onClose} />;
  return (
    <ActionDialog
      title={t('Edit exam')}
      description={
        exam.publishedAt
          ? t(
              'This changes the exam of {{className}} only. Its marks are published, so the change is recorded and parents are told.',
              { className: exam.className },
            )
          : t('This changes the exam of {{className}} only.', { className: exam.className })
      }
      action={t('Save exam')}
      mutation={save}
      onClose={onClose}
      footer={
        <Button variant="quiet" icon={Trash2} onClick={() => setDeleting(true)}>
          {t('Delete this exam')}
        </Button>
      }
    >
      <SittingFields value={values} onChange={edit} />
      <div className="grid grid-cols-2 items-start gap-3">
        <PaperFields value={values} onChange={edit} />
      </div>
    </ActionDialog>
  );
}

function DeleteExamDialog({ exam, onClose }: Props): ReactElement {
  const navigate = useNavigate();
  const remove = useMutation({
    mutationFn: () => api('DELETE /exams/:id', { params: { id: exam.id } }),
    onSuccess: async () => {
      dropDraft(exam.id);
      toast.success(t('Exam deleted'));
      await navigate(stagePath(exam.stage), { replace: true });
      await refetchStale('exams');
    },
  });
  return (
    <ActionDialog
      danger
      title={t('Delete {{exam}}?', { exam: examTitle(exam) })}
      description={
        exam.entered === 0
          ? t('It has no marks.')
          : plural(
              'The marks of {{count}} pupil are deleted with it, for good.',
              'The marks of {{count}} pupils are deleted with it, for good.',
              exam.entered,
            )
      }
      action={t('Delete exam')}
      mutation={remove}
      onClose={onClose}
    >
      {exam.publishedAt && (
        <Notice tone="warn">
          {t('It is published. Parents are told, and the deletion stays on record.')}
        </Notice>
      )}
    </ActionDialog>
  );
}
