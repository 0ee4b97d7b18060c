import { classRecord, pupilRecord, type Rule } from './kinds.js';

export const performanceRules: Record<string, Rule> = {
  'GET /students/:id/performance': pupilRecord(),
  'GET /students/:id/report-card': pupilRecord(),
  'GET /classes/:id/results': classRecord(),
  'GET /classes/:id/report-cards': classRecord(),
};
