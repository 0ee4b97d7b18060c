import type { Rule } from './kinds.js';

export const performanceRules: Record<string, Rule> = {};
