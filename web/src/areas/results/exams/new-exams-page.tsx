import { useMutation } from '@tanstack/react-query';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { plural, t } from '#domain/language';
import { Button, IconButton } from '../../../components/button';
import { SomeOf } from '../../../components/choices';
import { Form } from '../../../components/form';
import { Notice } from '../../../components/notice';
import { Page, Section } from '../../../components/page';
import { useFields } from '../../../components/use-fields';
import { api } from '../../../lib/api';
import { problemOf } from '../../../lib/api-error';
import { refetchStale } from '../../../lib/query-client';
import { classChoices } from '../../school/settings/class-names';
import { type SchoolAndClasses, WithSchool } from '../../school/settings/with-school';
import { BackToExams } from './back-to-exams';
import { type PaperDraft, PaperFields, SittingFields } from './exam-fields';
import { MoveDialog } from './move-dialog';
import { examPath, stagePath } from './paths';

const FIRST_PAPER: PaperDraft = { subject: '', date: '', time: '', maxMarks: '100' };

export default function NewExamsPage(): ReactElement {
  return (
    <Page
      back={<BackToExams />}
      title={t('Create exams')}
      lead={t('Each class you choose gets an exam in each subject.')}
    >
      <WithSchool>{(loaded) => <SittingForm {...loaded} />}</WithSchool>
    </Page>
  );
}

function SittingForm({ school, classes }: SchoolAndClasses): ReactElement {
  const navigate = useNavigate();
  const allIds = classes.map(({ id }) => id);
  const form = useFields({
    name: '',
    term: '',
    classIds: allIds.length === 1 ? allIds : [],
    papers: [FIRST_PAPER],
  });
  const { name, classIds, papers } = form.values;
  const setPapers = form.bind('papers').onChange;
  const create = useMutation({
    mutationFn: (move: boolean) => {
      const sent = papers.map((paper) => ({ ...paper, maxMarks: Number(paper.maxMarks) }));
      return api('POST /exam-sittings', { body: { ...form.values, papers: sent, move } });
    },
    onSuccess: async ({ ids, moved }) => {
      await refetchStale('exams');
      if (moved.length > 0)
        toast.success(plural('{{count}} exam moved', '{{count}} exams moved', moved.length));
      if (ids.length > 0)
        toast.success(plural('{{count}} exam created', '{{count}} exams created', ids.length));
      const stage = papers.some(({ date }) => date > school.today) ? 'upcoming' : 'marking';
      const [only, another] = [...ids, ...moved];
      await navigate(only && !another ? examPath(only) : stagePath(stage));
    },
  });
  if (classes.length === 0) return <Notice tone="neutral">{t('You have no classes yet.')}</Notice>;
  const hasAll = classIds.length === allIds.length;
  const count = classIds.length * papers.length;
  const twins = problemOf(create.error)?.exams;

  return (
    <>
      <Form browserChecks onSubmit={() => create.mutate(false)}>
        <div className="card flex flex-col gap-3 p-4 md:p-5">
          <SittingFields value={form.values} onChange={form.edit} />
          <SomeOf label={t('Classes')} choices={classChoices(classes)} {...form.bind('classIds')} />
          {allIds.length > 1 && (
            <Button
              variant="secondary"
              className="self-start"
              onClick={() => form.edit({ classIds: hasAll ? [] : allIds })}
            >
              {hasAll ? t('Clear all classes') : t('Choose all classes')}
            </Button>
          )}
        </div>
        <Section
          card
          title={t('Date sheet')}
          lead={t('A subject you have not used before is added.')}
        >
          {papers.map((paper, index) => (
            <div
              key={index}
              role="group"
              aria-label={t('Paper {{number}}', { number: index + 1 })}
              className="flex items-end gap-1 border-b border-line pb-3 max-sm:flex-col"
            >
              <div className="grid w-full min-w-0 grid-cols-2 items-start gap-3 xl:grid-cols-4">
                <PaperFields
                  value={paper}
                  onChange={(change) => setPapers(papers.with(index, { ...paper, ...change }))}
                />
              </div>
              {papers.length > 1 && (
                <IconButton
                  icon={Trash2}
                  label={t('Remove paper {{number}}', { number: index + 1 })}
                  onClick={() => setPapers(papers.toSpliced(index, 1))}
                />
              )}
            </div>
          ))}
          <Button
            variant="secondary"
            icon={Plus}
            className="self-start"
            onClick={() =>
              setPapers([...papers, { ...FIRST_PAPER, ...papers.at(-1), subject: '', date: '' }])
            }
          >
            {t('Add another subject')}
          </Button>
        </Section>
        {create.error && !twins && <Notice tone="danger">{create.error.message}</Notice>}
        <Button type="submit" className="sm:self-end" busy={create.isPending}>
          {count === 0
            ? t('Create exams')
            : plural('Create {{count}} exam', 'Create {{count}} exams', count)}
        </Button>
      </Form>
      {twins && (
        <MoveDialog
          name={name}
          exams={twins}
          papers={papers}
          onMove={() => create.mutate(true)}
          onClose={() => create.reset()}
        />
      )}
    </>
  );
}
