import {
  classRecord,
  officeRecord,
  officesOwn,
  pupilRecord,
  type Rule,
  staffsOwn,
  unique,
  upload,
} from './kinds.js';

const paper = { subject: 'Maths', date: '2026-07-22' };

// Publishing comes before deleting, so that the teacher's turn leaves the exam for the office's.
export const examRules: Record<string, Rule> = {
  'GET /subjects': staffsOwn(),
  'POST /subjects': officesOwn(() => ({ name: unique() })),
  'PATCH /subjects/:id': officeRecord(() => ({ name: unique() })),
  'DELETE /subjects/:id': officeRecord(),
  'GET /exams': staffsOwn(),
  'POST /exams': classRecord(({ classes }) => ({
    ...{ name: unique(), term: 'Term 1', classId: classes },
    ...paper,
  })),
  'POST /exam-sittings': classRecord(({ classes }) => ({
    ...{ name: unique(), term: 'Term 1', classIds: [classes] },
    papers: [paper],
  })),
  'GET /exams/:id': classRecord(),
  'PATCH /exams/:id': classRecord(() => ({ time: '10:00' })),
  'GET /exams/:id/marks': classRecord(),
  'PUT /exams/:id/marks': classRecord(({ students }) => ({
    marks: [{ studentId: students, score: 50 }],
  })),
  'POST /exams/:id/imports': classRecord(() => upload('Name,Marks\nZubeida Qureshi,60\n')),
  'POST /exams/:id/publish': classRecord(),
  'GET /exams/:id/summary': classRecord(),
  'GET /exams/:id/changes': classRecord(),
  'DELETE /exams/:id': classRecord(),
  'GET /students/:id/mark-changes': pupilRecord(),
  'GET /deleted-exams': officesOwn(),
  'GET /upcoming-exams': staffsOwn(),
  'GET /students/:id/upcoming-exams': pupilRecord(),
};
