import { type Rule, staffsOwn } from './kinds.js';

export const whereaboutsRules: Record<string, Rule> = {
  'GET /monitoring/picture': staffsOwn(),
  'GET /monitoring/pupils': staffsOwn(),
};
