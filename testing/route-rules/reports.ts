import type { Rule } from './kinds.js';

export const reportRules: Record<string, Rule> = {};
