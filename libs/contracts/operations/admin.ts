import { z } from 'zod';
import { signedUpSchool } from '../accounts/accounts.js';
import { membership, staffRole, userType } from '../accounts/memberships.js';
import { id, instant, line, message, pageOf, pageQuery, search, side, status } from '../fields.js';
import { month } from '../school/settings.js';

const count = z.number();

const stats = z.object({
  userCount: count,
  schoolCount: count,
  parentCount: count,
  classCount: count,
  studentCount: count,
  subjectCount: count,
  examCount: count,
  attendanceCount: count,
  markCount: count,
  computedAt: instant,
});
export type AdminStats = z.output<typeof stats>;

const user = z.object({
  id,
  name: z.string(),
  email: z.string().nullable(),
  mobile: z.string().nullable().describe('The number that a code has verified'),
  userType,
  role: staffRole.nullable(),
  schoolName: z.string().nullable(),
  roles: z.array(membership).describe('All of them. The three fields above give the first'),
  confirmed: z.boolean(),
  suspended: z.boolean(),
  devices: count,
});
export type AdminUser = z.output<typeof user>;

const school = z.object({
  id,
  ...signedUpSchool.shape,
  headEmail: z.string(),
  confirmed: z.boolean().describe("The head's address is; until then it cannot be approved"),
  approved: z.boolean(),
  rejected: z.boolean().describe('Turned down, or delisted'),
  removable: z.boolean(),
  attendanceEnabled: z.boolean(),
  yearStartMonth: month,
  studentCount: count,
});
export type AdminSchool = z.output<typeof school>;

const canUnlock = z.boolean().describe('It is locked, and its side could save it once unlocked');
const marks = z.object({
  items: z.array(z.object({ side, status, locked: z.boolean(), canUnlock })),
});

const migrated = z.object({
  index: count,
  email: z.string().nullable(),
  outcome: z.enum(['moved', 'exists', 'invalid']),
  message: z.string(),
});
export type MigratedRecord = z.output<typeof migrated>;

const auditEntry = z.object({
  id: z.string(),
  at: instant,
  admin: z.string(),
  action: z.string(),
  subject: z.string(),
});
export type AuditEntry = z.output<typeof auditEntry>;

const searching = pageQuery.extend({ q: search });
const academicYear = z.object({ startMonth: month });

export const adminRoutes = {
  'GET /admin/stats': { summary: 'Counts over the whole service', reply: stats },
  'GET /admin/users': {
    summary: 'Search accounts by name, address or school',
    query: searching,
    reply: pageOf(user),
  },
  'PATCH /admin/users/:id': {
    summary: 'Suspend an account, which also signs it out, or lift that',
    body: z.object({ suspended: z.boolean() }),
    reply: message,
  },
  'DELETE /admin/users/:id': {
    summary: 'Remove a sign-up that was never confirmed, with its school if it has one',
    reply: message,
  },
  'POST /admin/users/:id/end-access': { summary: 'Sign an account out everywhere', reply: message },
  'GET /admin/schools': {
    summary: 'Search schools; those that wait for approval come first',
    query: searching,
    reply: pageOf(school),
  },
  'POST /admin/schools/:id/approve': {
    summary: 'Let a school into search, and let it message families',
    reply: message,
  },
  'POST /admin/schools/:id/reject': {
    summary: 'Turn a school down, or take it out of search and stop its messages to families',
    reply: message,
  },
  'DELETE /admin/schools/:id': {
    summary:
      "Remove an unconfirmed or rejected school that has no marks, with its staff's accounts",
    reply: message,
  },
  'PATCH /admin/schools/:id': {
    summary: "Switch a school's attendance feature, or set when its year starts",
    body: z.strictObject({
      attendanceEnabled: z.boolean().optional(),
      yearStartMonth: month.optional(),
    }),
    reply: message,
  },
  'GET /admin/schools/:id/students': {
    summary: 'Find a pupil by name or admission number, to unlock a mark',
    query: searching,
    reply: pageOf(
      z.object({ id, name: z.string(), admissionNo: z.string().nullable(), className: z.string() }),
    ),
  },
  'GET /admin/students/:id/marks/:date': {
    summary: "A pupil's marks on one day. Looking is audited",
    reply: marks,
  },
  'POST /admin/students/:id/marks/:date/unlock': {
    summary: 'Unlock a mark, so that its side can save once more',
    body: z.object({ side, reason: line(300) }),
    reply: marks,
  },
  'GET /admin/academic-year': {
    summary: "The month in which a new school's year starts",
    reply: academicYear,
  },
  'PUT /admin/academic-year': {
    summary: 'Set that month, and with `everySchool` also for the schools already here',
    body: academicYear.extend({ everySchool: z.boolean().default(false) }),
    reply: academicYear,
  },
  'POST /admin/migration': {
    summary:
      'Create accounts from `{email, password, name, userType, schoolData, parentData}` records',
    body: z.object({ records: z.array(z.unknown()).max(100) }),
    reply: z.object({ items: z.array(migrated) }),
  },
  'GET /admin/audit': {
    summary: 'Every admin action, newest first',
    query: pageQuery,
    reply: pageOf(auditEntry),
  },
} as const;
