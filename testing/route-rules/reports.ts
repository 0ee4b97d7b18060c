import {
  classRecord,
  officeRecord,
  officesOwn,
  pupilRecord,
  type Rule,
  staffsOwn,
} from './kinds.js';

export const reportRules: Record<string, Rule> = {
  'GET /students/:id/outlook': pupilRecord(),
  'GET /reports/early-warning': staffsOwn(),
  'PUT /school/attendance-threshold': officesOwn(() => ({ attendanceThreshold: 75 })),
  'POST /attendance-warnings': officeRecord((v) => ({ studentIds: [v.students] })),
  'GET /reports/shortage': staffsOwn(),
  'GET /reports/shortage-export': staffsOwn(),
  'GET /classes/:id/monthly-register': classRecord(),
  'GET /classes/:id/register-export': classRecord(),
};
