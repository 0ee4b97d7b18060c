import { type Rule, staffsOwn } from './kinds.js';

export const lookupRules: Record<string, Rule> = {
  'GET /pupil-search': { ...staffsOwn(), query: '?q=Zubeida' },
  'GET /absentees': staffsOwn(),
};
