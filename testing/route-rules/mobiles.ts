import { address, membersOwn, open, ownAccount, parentsOwn } from './kinds.js';

const phone = '9000000000';

export const mobileRules = {
  'POST /auth/code': open(),
  'POST /auth/proof': ownAccount(() => ({})),
  'POST /account/reauthentication/code': ownAccount(() => ({ code: '000000' })),
  'POST /account/mobile/code': membersOwn(() => ({ phone, password: 'wrong' })),
  'PUT /account/mobile': membersOwn(() => ({ phone, code: '000000' })),
  'POST /account/mobile/removal': membersOwn(() => ({ password: 'wrong' })),
  'POST /account/merge': parentsOwn(() => ({ email: address(), password: 'wrong' })),
  'GET /account/listed-children': parentsOwn(),
};
