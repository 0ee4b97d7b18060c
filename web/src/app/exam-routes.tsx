import type { RouteObject } from 'react-router-dom';
import { screen } from './screen';

export const schoolExamsTabs: RouteObject[] = [
  { path: 'marks', ...screen('MarksPage', () => import('../features/exams/marks-page')) },
  {
    path: 'marks/new',
    ...screen('NewExamsPage', () => import('../features/exams/new-exams-page')),
  },
  {
    path: 'marks/subjects',
    ...screen('SubjectsPage', () => import('../features/exams/subjects-page')),
  },
  {
    path: 'marks/exams/:examId',
    ...screen('ExamPage', () => import('../features/exams/exam-page')),
  },
  {
    path: 'marks/exams/:examId/import',
    ...screen('MarksImportPage', () => import('../features/exams/marks-import-page')),
  },
];
