import { kind, type Rule, STAFF } from './kinds.js';

export const roleRules: Record<string, Rule> = {
  'POST /auth/switch': kind(
    [401, 403, 403, 200, 403, 403, 403],
    [...STAFF, 'guard'],
  )(({ schools }) => ({ userType: 'school', schoolId: schools })),
};
