import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { ExamView, MarksField, MarksImport } from '#contracts/results/exams';
import { plural, t, tAs } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { ButtonLink } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { api } from '../../../lib/api';
import { ImportForm, type ImportKind } from '../../school/import/import-form';
import { PreviewList } from '../../school/import/preview-list';
import { useImport } from '../../school/import/use-import';
import { examPath } from './paths';
import { useExam } from './queries';
import { describeRescore, describeScore, examTitle } from './wording';

const fields: Record<MarksField, string> = {
  score: tAs('exam', 'Marks'),
  admissionNo: t('Admission number'),
  pen: t('PEN (UDISE+)'),
  rollNo: t('Roll number'),
  name: t('Name'),
  firstName: t('First name'),
  middleName: t('Middle name'),
  lastName: t('Last name'),
  class: t('Class'),
  section: t('Section'),
  subject: t('Subject'),
  exam: t('Exam name'),
  term: t('Term'),
  maxMarks: t('Maximum marks'),
};

function kindFor({ maxMarks: max, publishedAt }: ExamView): ImportKind {
  return {
    lead: t(
      'One pupil a row: admission number, roll number or name, and marks from 0 to {{max}}, or AB. A blank erases nothing.',
      { max },
    ),
    fileLabel: t('Marks file'),
    importLabel: (count) =>
      plural('Import marks of {{count}} pupil', 'Import marks of {{count}} pupils', count),
    tally: ({ created, updated, unchanged }) =>
      t('{{created}} new, {{updated}} updated and {{unchanged}} unchanged.', {
        created,
        updated,
        unchanged,
      }),
    fields,
    template: { name: 'haazir-marks-template.csv', headers: 'Admission No,Roll No,Name,Marks' },
    done: {
      title: t('Marks imported'),
      text: publishedAt
        ? t('Parents are told of the changes.')
        : t('Parents see marks only after you publish them.'),
    },
  };
}

function scoresSeenIn({ preview }: MarksImport): string {
  return JSON.stringify(
    Object.fromEntries(preview.changes.map(({ studentId, from }) => [studentId, from])),
  );
}

export default function MarksImportPage(): ReactElement {
  const { examId: id = '' } = useParams();
  const query = useExam(id);
  const importing = useImport<MarksImport, object>(
    (form, watch, previewed) =>
      api('POST /exams/:id/imports', {
        params: { id },
        form: { ...form, ...(previewed && { was: scoresSeenIn(previewed) }) },
        ...watch,
      }),
    {},
  );
  return (
    <>
      <BackLink to={examPath(id)} label={t('Back to the exam')} />
      <Loaded query={query} failure={t('Failed to load the exam')}>
        {(exam) => (
          <Page title={t('Import marks')} lead={`${examTitle(exam)} · ${exam.name}`}>
            <ImportForm
              title={t('Your file')}
              kind={kindFor(exam)}
              importing={importing}
              next={<ButtonLink to={examPath(id)}>{t('See the marks')}</ButtonLink>}
            >
              <PreviewList
                open
                title={t('Marks from the column {{header}}', {
                  header: importing.columns.find(({ field }) => field === 'score')?.header ?? '',
                })}
                items={importing.result?.preview.changes ?? []}
              >
                {({ name, from, to }) => (
                  <p className="flex justify-between gap-3">
                    {name}
                    <span className="text-right font-semibold">
                      {from === null ? describeScore(to) : describeRescore(from, to)}
                    </span>
                  </p>
                )}
              </PreviewList>
            </ImportForm>
          </Page>
        )}
      </Loaded>
    </>
  );
}
