import type { Rule } from './kinds.js';

export const backupRules: Record<string, Rule> = {};
