import { newPhone } from '../school.js';
import { admin, headsOwn, kind, membersOwn, type Rule, ANY_STAFF } from './kinds.js';

export const roleRules: Record<string, Rule> = {
  'POST /auth/switch': admin(() => ({ userType: 'admin' })),
  'GET /account/roles': membersOwn(),
  'POST /account/parent-role': kind([401, 403, 403, 200, 200, 200, 403], ANY_STAFF)(),
  'POST /account/schools': headsOwn(() => ({
    ...{ name: 'A Second School', principalName: 'Its Principal', address: '2 School Road' },
    ...{ phone: newPhone(), estdYear: 2010, state: 'Delhi', city: 'New Delhi' },
  })),
  'GET /trust/today': headsOwn(),
};
