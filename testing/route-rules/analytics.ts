import type { Rule } from './kinds.js';

export const analyticsRules: Record<string, Rule> = {};
