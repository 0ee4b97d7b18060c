import type { Rule } from './kinds.js';

export const examRules: Record<string, Rule> = {};
