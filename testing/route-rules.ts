import { createECDH } from 'node:crypto';

/**
 * Who gets what from each route, written apart from the code that enforces it. Everyone in `PEOPLE`
 * aims at the records of one pupil, the victim, whom none of them may see.
 */
export const PEOPLE = [
  'visitor',
  'pending parent',
  "another family's parent",
  "another class's teacher",
  "another school's office",
  "another school's head",
  'admin',
] as const;

export interface Rule {
  /** The status for each of `PEOPLE`. A success must reveal nothing of the victim. */
  outsiders: number[] | 'public';
  /** Which of the victim's own people may call it. */
  insiders: string[];
  body?: (victim: Record<string, string>) => unknown;
}

const HEAD = ['head'];
const OFFICE = [...HEAD, 'office'];
const STAFF = [...OFFICE, 'teacher'];
const BOTH_SIDES = [...STAFF, 'parent'];

const kind = (outsiders: Rule['outsiders'], insiders: string[]) => (body?: Rule['body']) => ({
  outsiders,
  insiders,
  body,
});

const open = kind('public', []);
const ownAccount = kind([401, 200, 200, 200, 200, 200, 200], BOTH_SIDES);
const membersOwn = kind([401, 200, 200, 200, 200, 200, 403], BOTH_SIDES);
const admin = kind([401, 403, 403, 403, 403, 403, 200], []);
const pupilRecord = kind([401, 404, 404, 404, 404, 404, 403], BOTH_SIDES);
const parentRecord = kind([401, 404, 404, 403, 403, 403, 403], ['parent']);
const classRecord = kind([401, 403, 403, 404, 404, 404, 403], STAFF);
const officeRecord = kind([401, 403, 403, 403, 404, 404, 403], OFFICE);
const headRecord = kind([401, 403, 403, 403, 403, 404, 403], HEAD);
const parentsOwn = kind([401, 200, 200, 403, 403, 403, 403], ['parent']);
const staffsOwn = kind([401, 403, 403, 200, 200, 200, 403], STAFF);
const officesOwn = kind([401, 403, 403, 403, 200, 200, 403], OFFICE);
const headsOwn = kind([401, 403, 403, 403, 403, 200, 403], HEAD);

const unique = () => crypto.randomUUID().slice(0, 8);
const address = () => `${unique()}@example.com`;

const pushKeys = () => ({
  p256dh: createECDH('prime256v1').generateKeys('base64url'),
  auth: 'A'.repeat(22),
});

function upload(text: string) {
  const form = new FormData();
  form.set('dryRun', 'true');
  form.set('file', new Blob([text]), 'file.csv');
  return form;
}

/** Here 200 stands for any answer that shows the caller was let in, such as a 409 on a second try. */
export const RULES: Record<string, Rule> = {
  'GET /api/health/live': open(),
  'GET /api/health/ready': open(),
  'GET /api/auth-redirect': open(),
  'GET /site': open(),
  'GET /site/terms': open(),
  'GET /demo/mail': open(),
  'POST /demo/reset-today': open(),
  'GET /schools': open(),
  'GET /schools/:id': open(),
  'GET /schools/:id/sections': open(),
  'POST /auth/register': open(),
  'POST /auth/confirm-email': open(),
  'POST /auth/resend-confirmation': open(),
  'POST /auth/login': open(),
  'POST /auth/refresh': open(),
  'POST /auth/logout': open(),
  'POST /auth/forgot-password': open(),
  'POST /auth/reset-password': open(),
  'POST /auth/confirm-email-change': open(),
  'POST /auth/confirm-reauthentication': open(),
  'POST /auth/invitation': open(),
  'POST /auth/accept-invitation': open(),

  'POST /reply-links/view': open(),
  'POST /reply-links/answer': open(),
  'GET /account': ownAccount(),
  'GET /notifications': membersOwn(),
  'POST /notifications/read': membersOwn(),
  'GET /account/alerts': membersOwn(),
  'PATCH /account/alerts': membersOwn(() => ({ asked: true })),
  'PUT /account/push': membersOwn(() => ({
    endpoint: `http://127.0.0.1:1/${unique()}`,
    keys: pushKeys(),
  })),
  'DELETE /account/push': membersOwn(),
  'POST /account/test-alert': membersOwn(),
  'PATCH /account': ownAccount(() => ({ city: 'Pune' })),
  'POST /account/email': ownAccount(() => ({ newEmail: address(), password: 'wrong' })),
  'POST /account/password': ownAccount(() => ({ currentPassword: 'wrong', password: unique() })),
  'POST /account/reauthentication': ownAccount(),
  'GET /account/sessions': ownAccount(),
  'DELETE /account/sessions/:id': kind([401, 404, 404, 404, 404, 404, 404], ['parent'])(),
  'DELETE /account': parentsOwn(),

  'GET /school': staffsOwn(),
  'GET /school/setup': officesOwn(),
  'GET /school/plan': officesOwn(),
  'PATCH /school': headsOwn(() => ({ city: 'Pune' })),
  'PATCH /school/settings': headsOwn(() => ({ bellTime: '08:00' })),
  'GET /referrals': officesOwn(),
  'POST /referrals': officesOwn(() => ({ schoolName: 'Another', schoolEmail: address() })),
  'GET /calendar/closures': staffsOwn(),
  'POST /calendar/closures': officeRecord((v) => ({
    from: '2026-08-15',
    to: '2026-08-15',
    name: 'Holiday',
    classIds: [v.classes],
  })),
  'DELETE /calendar/closures/:id': officeRecord(),

  'GET /staff': officesOwn(),
  'PATCH /staff/:id': headRecord(() => ({ role: 'teacher' })),
  'POST /staff/:id/handover': headRecord(),
  'POST /substitutions': officeRecord((v) => ({
    staffId: v.staff,
    classId: v.classes,
    date: '2026-08-03',
  })),
  'DELETE /substitutions/:id': officeRecord(),
  'DELETE /staff/:id': headRecord(),
  'GET /staff-invitations': headsOwn(),
  'POST /staff-invitations': headRecord((v) => ({
    name: 'New',
    email: address(),
    role: 'teacher',
    classIds: [v.classes],
  })),
  'DELETE /staff-invitations/:id': headRecord(),

  'POST /roster/imports': officesOwn(() => upload('Name,Class,Section\nRavi,5th,A\n')),
  'POST /attendance/imports': officesOwn(() => upload('PEN,Date,Status\n1,2026-07-01,P\n')),
  'GET /roster/export': staffsOwn(),
  'GET /classes': staffsOwn(),
  'POST /classes': officesOwn(() => ({ grade: '7th', section: unique() })),
  'PATCH /classes/:id': officeRecord(() => ({ capacity: 40 })),
  'DELETE /classes/:id': officeRecord(),
  'POST /promotions': officeRecord((v) => ({
    from: '2027-04-01',
    dryRun: true,
    classes: [{ classId: v.classes, to: null }],
  })),
  'DELETE /promotions': officesOwn(),
  'DELETE /students/:id': officeRecord(),
  'GET /students': staffsOwn(),
  'POST /students': officeRecord((v) => ({ name: 'Ravi', classId: v.classes })),
  'GET /students/:id': pupilRecord(),
  'PATCH /students/:id': officeRecord(() => ({ rollNo: '7' })),
  'POST /students/:id/transfer': officeRecord((v) => ({ classId: v.classes, from: '2026-09-01' })),
  'POST /students/:id/withdraw': officeRecord(() => ({ lastDay: '2027-03-31' })),

  'GET /classes/:id/registers/:date': classRecord(),
  'PUT /classes/:id/registers/:date': classRecord((v) => ({
    marks: [{ studentId: v.students, status: 'absent' }],
  })),
  'GET /students/:id/attendance': pupilRecord(),
  'GET /students/:id/attendance/:date': pupilRecord(),
  'PUT /students/:id/attendance/:date': pupilRecord(() => ({ status: 'absent' })),
  'POST /students/:id/attendance/:date/corrections': pupilRecord(() => ({
    status: 'present',
    reason: 'Seen',
  })),
  'GET /students/:id/leave-notes': pupilRecord(),
  'POST /students/:id/leave-notes': parentRecord(() => ({
    from: '2026-09-01',
    to: '2026-09-01',
    reason: 'Away',
  })),
  'POST /leave-notes/:id/accept': classRecord(),
  'DELETE /leave-notes/:id': parentRecord(),

  'GET /monitoring': staffsOwn(),
  'POST /holds/:id/confirm': officeRecord(),
  'POST /issues/:id/notes': pupilRecord(() => ({ text: 'A note' })),
  'POST /issues/:id/calls': classRecord(() => ({ whom: 'Mother', outcome: 'busy' })),
  'PUT /issues/:id/owner': classRecord(() => ({ on: true })),
  'POST /issue-notices': classRecord((v) => ({ issueIds: [v.issues], text: 'A notice' })),
  'POST /issue-arrivals': classRecord((v) => ({ issueIds: [v.issues], reason: 'Late bus' })),
  'GET /issues': membersOwn(),
  'GET /issues/:id': pupilRecord(),
  'PATCH /issues/:id': pupilRecord(() => ({ resolved: true })),
  'POST /issues/:id/replies': { ...pupilRecord(() => ({ answer: 'found' })), insiders: STAFF },

  'GET /children': parentsOwn(),
  'POST /children': parentsOwn((v) => ({
    schoolId: v.schools,
    childName: 'Nobody',
    childClass: '5th',
    childSection: 'A',
  })),
  'GET /guardian-links': officesOwn(),
  'POST /guardian-links/:id/approve': officeRecord(),
  'DELETE /guardian-links/:id': officeRecord(),
  'POST /guardian-invitations': officeRecord((v) => ({ studentId: v.students })),
  'POST /guardian-invitations/slips': officeRecord((v) => ({ classId: v.classes })),
  'GET /students/:id/contacts': classRecord(),
  'PUT /students/:id/contacts': officeRecord(() => ({ contacts: [] })),

  'GET /admin/stats': admin(),
  'GET /admin/audit': admin(),
  'GET /admin/users': admin(),
  'PATCH /admin/users/:id': admin(() => ({ suspended: false })),
  'POST /admin/users/:id/end-access': admin(),
  'GET /admin/schools': admin(),
  'POST /admin/schools/:id/approve': admin(),
  'PATCH /admin/schools/:id': admin(() => ({ attendanceEnabled: true })),
  'GET /admin/schools/:id/students': admin(),
  'GET /admin/students/:id/marks/:date': admin(),
  'POST /admin/students/:id/marks/:date/unlock': admin(() => ({ side: 'school', reason: 'Asked' })),
  'GET /admin/academic-year': admin(),
  'PUT /admin/academic-year': admin(() => ({ startMonth: 4 })),
  'POST /admin/migration': admin(() => ({ records: [] })),
};
