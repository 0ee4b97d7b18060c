import { pupilRecord, type Rule, staffsOwn } from './kinds.js';

export const analyticsRules: Record<string, Rule> = {
  'GET /analytics/attendance': staffsOwn(),
  'GET /analytics/attendance/pupils': staffsOwn(),
  'GET /analytics/response-times': staffsOwn(),
  'GET /analytics/response-times/issues': staffsOwn(),
  'GET /students/:id/analytics': pupilRecord(),
};
