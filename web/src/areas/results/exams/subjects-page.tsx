import { BookOpen, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { plural, t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { Button, IconButton } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { TextField } from '../../../components/field';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { useSave } from '../../../lib/mutations';
import { BackToExams } from './back-to-exams';
import { type SubjectView, useSubjects } from './queries';

export default function SubjectsPage(): ReactElement {
  const [dialog, setDialog] = useState<ReactElement | null>(null);
  const onClose = (): void => setDialog(null);
  return (
    <>
      <BackToExams />
      <Page
        title={t('Subjects')}
        lead={t('A subject can be deleted only while it has no exams.')}
        aside={
          <Button icon={Plus} onClick={() => setDialog(<NameDialog onClose={onClose} />)}>
            {t('Add a subject')}
          </Button>
        }
      >
        <Loaded query={useSubjects()} failure={t('Failed to load subjects')}>
          {(subjects) =>
            subjects.length === 0 ? (
              <EmptyState icon={BookOpen} title={t('No subjects yet')}>
                {t('Add them here, or name them as you create exams.')}
              </EmptyState>
            ) : (
              <ul aria-label={t('Subjects')} className="card divide-y divide-line">
                {subjects.map((subject) => (
                  <li key={subject.id} className="flex items-center py-2 pr-2 pl-4">
                    <p className="min-w-0 flex-1 leading-snug">
                      <span className="block font-semibold">{subject.name}</span>
                      <span className="text-sm text-muted">
                        {plural('{{count}} exam', '{{count}} exams', subject.exams)}
                      </span>
                    </p>
                    {subject.exams === 0 && (
                      <IconButton
                        icon={Trash2}
                        label={t('Delete {{name}}', { name: subject.name })}
                        onClick={() =>
                          setDialog(<DeleteDialog subject={subject} onClose={onClose} />)
                        }
                      />
                    )}
                    <IconButton
                      icon={Pencil}
                      label={t('Rename {{name}}', { name: subject.name })}
                      onClick={() => setDialog(<NameDialog subject={subject} onClose={onClose} />)}
                    />
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </Page>
      {dialog}
    </>
  );
}

interface Props {
  /** Left out to add one. */
  subject?: SubjectView;
  onClose: () => void;
}

function NameDialog({ subject, onClose }: Props): ReactElement {
  const form = useFields({ name: subject?.name ?? '' });
  const save = useSave(
    ['exams'],
    () =>
      subject
        ? api('PATCH /subjects/:id', { params: { id: subject.id }, body: form.values })
        : api('POST /subjects', { body: form.values }),
    t('Subject saved'),
    onClose,
  );
  return (
    <ActionDialog
      title={subject ? t('Rename {{name}}', { name: subject.name }) : t('Add a subject')}
      description={[
        t('City and state toppers compare subjects of the same name, so use the usual one.'),
        ...(subject ? [t("Past years' exams keep the name that they had.")] : []),
      ].join(' ')}
      action={t('Save subject')}
      mutation={save}
      fields={['name']}
      onClose={onClose}
    >
      <TextField required label={t('Subject')} maxLength={60} {...form.bind('name', save.error)} />
    </ActionDialog>
  );
}

function DeleteDialog({ subject: { id, name }, onClose }: Required<Props>): ReactElement {
  const remove = useSave(
    ['exams'],
    () => api('DELETE /subjects/:id', { params: { id } }),
    t('Subject deleted'),
    onClose,
  );
  return (
    <ActionDialog
      danger
      title={t('Delete {{name}}', { name })}
      description={t('No exam uses this subject.')}
      action={t('Delete subject')}
      mutation={remove}
      onClose={onClose}
    />
  );
}
