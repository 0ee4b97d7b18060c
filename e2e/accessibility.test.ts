import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import { Client } from '#testing/client';
import { endRun, startRun, tick } from '#testing/runs';
import { setUpRollCalls } from '#testing/shifts';
import { sighting } from '#testing/sightings';
import { countTrip } from '#testing/trips';
import { useApp } from '#testing/use-app';
import { DEMO } from '#core/operations/demo/school';
import { linkIn } from './support/accounts.js';
import { auditor, NARROW } from './support/audit.js';
import { press, useBrowsers } from './support/browser.js';
import { routesMissedBy } from './support/routes.js';

const open = useBrowsers();
const app = useApp({ demo: true });
const child = { id: DEMO.childId };

const under = (base: string, paths: string[]) => paths.map((path) => `${base}/${path}`);

/** What each person opens. A word in braces stands for something that the demo holds. */
const TOURS = {
  visitor: under('', [
    ...['', 'about', 'features', 'privacy', 'terms', 'support', `school/${DEMO.schoolId}`],
    ...['login', 'register', 'confirm-email', 'forgot-password', 'reset-password', 'join'],
    ...['change-email-success', 'confirm-reauthentication', 'reply?token={reply}'],
    ...['demo/inbox', 'admin', 'unsubscribe', 'login/mobile', 'no-such-page'],
  ]),
  school: [
    ...under('/school-dashboard', [
      ...['overview', 'attendance', 'monitoring', 'alert-ladder', 'analytics', 'calendar'],
      ...['marks', 'marks/new', 'marks/subjects', 'marks/results', 'report-cards?pupil={child}'],
      ...['marks/exams/{exam}', 'marks/exams/{exam}/import', 'families', 'staff', 'referral'],
      ...['bus-setup', `bus-setup/${DEMO.busId}`],
      ...['families/whatsapp', 'schools'],
      ...['reports', 'reports/register', 'reports/shortage', 'reports/early-warning'],
      ...['reports/warnings/{child}/{warning}', 'roster', 'roster/{child}', 'roster/import'],
      ...[
        'roster/attendance-import',
        'roster/promotion',
        'absentees',
        'whereabouts',
        'leave-notes',
        'roll',
      ],
      ...['muster', 'musters', 'musters/{muster}', 'gate', 'reports/roll-calls', 'roster/photos'],
      ...['notices', 'notices/new', 'notices/{notice}', 'last-answers', 'buses'],
      ...[`cards?bus=${DEMO.busId}`, 'closing', 'closing/print', `bus?bus=${DEMO.busId}`],
      ...['trips', 'trips/new', 'trips/{outing}', 'trips/{trip}/count', 'trips/{trip}/change'],
      ...['notices/rehearsals', 'notices/rehearsals/{rehearsal}'],
      ...['report-missing', 'issues', 'issues/{issue}', 'issues/{issue}/print'],
    ]),
    ...['/attendance/{child}', '/account/school', '/account/roles', '/account/privacy'],
  ],
  parent: [
    ...under('/parent-dashboard', ['overview', 'attendance', 'issues', 'analytics']),
    ...under('/parent-dashboard', ['passes', 'collectors', 'notices']),
    ...under('/parent-dashboard', ['performance', 'performance/report-card', 'change-email']),
    '/account',
    ...under('/account', ['alerts', 'change-email', 'password', 'devices', 'privacy', 'delete']),
  ],
  admin: [
    ...['stats', 'migration', 'system'].map((tab) => `/admin?tab=${tab}`),
    ...['accounts', 'schools', 'marks'].map((view) => `/admin?tab=system&manage=${view}`),
  ],
};

/** The button that brings out the rest of a screen. */
const OPENERS = { [`/school-dashboard/cards?bus=${DEMO.busId}`]: 'Show the cards' };

const held: Record<string, string> = { child: child.id };

const idsOf = (rows: { studentId: string }[]) => rows.map(({ studentId: id }) => ({ id }));

/** A run that cannot end, a trip that is out, and a class of which two have not gone home. */
async function fillTheDay(head: Client) {
  const bus = { id: DEMO.busId };
  const [{ pupils }] = (await head.must('GET', `/bus-lists?busId=${bus.id}`)).items;
  const runId = await startRun(head, bus);
  const riders = idsOf(pupils).filter(({ id }) => id !== child.id);
  await tick(head, runId, 'boarded', riders.slice(0, 2));
  expect((await endRun(head, runId)).status).toBe(409);

  const [outing] = (await head.must('GET', '/trips')).items;
  held.outing = outing.id;
  await countTrip(head, outing, idsOf((await head.must('GET', `/trips/${outing.id}`)).items));

  await setUpRollCalls({ head });
  const [{ classId, rollCallId }] = (await head.must('GET', '/closing')).closing.rollsNotTaken;
  const { classes } = await head.must('GET', '/pupil-directory');
  const sightings = classes
    .find(({ id }) => id === classId)
    .pupils.slice(0, 2)
    .map((pupil) => sighting(pupil, 'seen', { byName: false }));
  await head.must('POST', '/sightings', { roll: { classId, rollCallId }, sightings });
  expect((await head.must('GET', '/closing')).closing.pupils).not.toEqual([]);
}

beforeAll(async () => {
  const [parent, head] = await Promise.all(
    ['parent', 'school'].map((userType) =>
      new Client(app).signIn({ ...DEMO_ACCOUNTS[userType], userType }),
    ),
  );
  await fillTheDay(head);
  await parent.mark(child, 'present');
  await head.mark(child, 'absent');
  await head.must('POST', '/attendance-warnings', { studentIds: [child.id] });
  held.warning = (await head.must('GET', `/students/${child.id}/outlook`)).warnings[0].id;
  held.muster = (await head.must('POST', '/musters', { isDrill: true })).id;
  await head.must('POST', `/musters/${held.muster}/call-off`, { reason: 'A slip' });
  const notice = { text: 'May your child come?', classIds: [DEMO.classId], asks: 'yes-no' };
  held.notice = (await head.must('POST', '/notices', notice)).id;
  const [leader] = (await head.must('GET', '/staff')).items.filter(({ role }) => role === 'head');
  const trip = { name: 'Stargazing', date: app.today(), leavesAt: '21:00', returnsAt: '23:00' };
  held.trip = (
    await head.must('POST', '/trips', { ...trip, leaderId: leader.id, studentIds: [child.id] })
  ).id;
  held.rehearsal = (await head.must('GET', '/rehearsals')).items[0].id;
  held.issue = (await head.issuesOf(child))[0].id;
  held.exam = (await head.must('GET', `/exams?classId=${DEMO.classId}`)).items.at(-1).id;
  const alert = await app.mailTo(DEMO_ACCOUNTS.parent.email, /^Missing/);
  held.reply = new URL(linkIn(alert)).searchParams.get('token');
});

test('the tours leave out no route', async () => {
  // The home screen's icon opens /open, which shows nothing and leads on.
  expect(await routesMissedBy(['/open', ...Object.values(TOURS).flat()])).toEqual([]);
  expect(await routesMissedBy(TOURS.school)).toContain('/parent-dashboard/analytics');
});

test.each(Object.keys(TOURS))(
  'axe finds nothing, and nothing scrolls sideways at 320 px, on the %s screens',
  async (userType) => {
    const page = await open('about:blank', NARROW);
    if (userType !== 'visitor') {
      const data = { ...DEMO_ACCOUNTS[userType], userType };
      await page.request.post(`${app.url}/api/v1/auth/login`, { data, failOnStatusCode: true });
    }
    const tour = TOURS[userType].map((path) => path.replace(/\{(\w+)\}/g, (_, key) => held[key]));
    await page.goto(app.url + tour[0]);
    const audit = await auditor(page);
    const faults: string[] = [];
    for (const address of tour) {
      faults.push(...(await audit(address)));
      if (!OPENERS[address]) continue;
      await press(page, OPENERS[address]);
      faults.push(...(await audit(address)));
    }
    expect(faults).toEqual([]);
  },
);
