import type { Rule } from './kinds.js';

export const privacyRules: Record<string, Rule> = {};
