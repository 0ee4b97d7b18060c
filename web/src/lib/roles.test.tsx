import { isMadeBy } from '../areas/attendance/offline/device';
import { keepUser, staffOfDevice } from './kept-user';
import { holderOf, roleFor } from './roles';

const neem = { userType: 'school', schoolId: 'aaaaaaaa-1', role: 'teacher' };
const banyan = { userType: 'school', schoolId: 'bbbbbbbb-2', role: 'head' };
const home = { userType: 'parent', schoolId: null, role: null };
const roles = [neem, banyan, home];
const [teacher, head] = [neem, banyan].map((role) => ({ id: 'me', roles, ...role }));
// Her child is at the school where she teaches.
const parent = { id: 'me', roles, ...home, schoolId: neem.schoolId };

test.each([
  [parent, '/school-dashboard/monitoring', '', neem],
  [parent, '/school-dashboard/monitoring', '?school=bbbbbbbb', banyan],
  [parent, '/attendance/child', `?school=${neem.schoolId}`, neem],
  [head, '/parent-dashboard/issues', `?school=${banyan.schoolId}`, home],
  [head, '/school-dashboard/overview', `?school=${neem.schoolId}`, neem],
  [head, '/school-dashboard/overview', '', undefined],
  [head, '/school-dashboard/overview', '?school=cccccccc', undefined],
  [parent, '/attendance/child', '', undefined],
  [{ ...teacher, roles: [neem] }, '/parent-dashboard/issues', '', undefined],
])('an address opens in the role that it belongs to: %#', (user, pathname, search, role) => {
  expect(roleFor(user, pathname, search)).toBe(role);
});

test('lists and unsent registers belong to one role', () => {
  expect(new Set([teacher, head, parent].map((user) => holderOf(user))).size).toBe(3);
  const register = { userId: 'me', schoolId: neem.schoolId };
  const senders = [teacher, head, parent, { ...teacher, id: 'another' }];
  expect(senders.filter((user) => isMadeBy(user, register))).toEqual([teacher]);
});

test("the device keeps a teacher's way to her register while she is a parent, until she leaves the school", () => {
  keepUser(teacher);
  keepUser(parent);
  expect(staffOfDevice()).toEqual(teacher);
  keepUser({ ...parent, roles: [banyan, home] });
  expect(staffOfDevice()).toBeNull();
});
