import { admin, type Rule } from './kinds.js';

export const backupRules: Record<string, Rule> = {
  'GET /admin/backups': admin(),
  'POST /admin/backups': admin(),
};
