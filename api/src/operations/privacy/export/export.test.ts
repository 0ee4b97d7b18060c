import { get } from 'node:http';
import { rowsOf, unzip } from '#testing/archive';
import { addFullRecord, ZUBEIDA } from '#testing/full-record';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { vouchFor } from '#testing/vouch-for';
import { eventually } from '#testing/wait';
import { writeArchive } from './archive.js';
import { EXPORTED, schoolArchive } from './school-archive.js';

/** The tables that a school's export leaves out, with the reason for each. */
const LEFT_OUT = {
  session: 'Credentials',
  refresh_token: 'Credentials',
  mail_token: 'Credentials',
  mobile_code: 'Credentials',
  birth_date_guess: 'Workings: wrong tries at signing in and linking',
  push_subscription: 'Credentials',
  notification: "Each person's own copy, under the bell, of what is in messages",
  class_day_stat: 'Counted from attendance',
  student_month_stat: 'Counted from attendance',
  closing_chase: 'Workings: what is not to be sent twice',
  former_crew: 'Workings: who may still hand in work from a phone',
  told_once: 'Workings: what is not to be sent twice',
  summary_line: 'Workings: what staff have heard, or are to hear, in summaries',
  told_score: 'Workings: what is not to be sent twice',
  outbox: 'Workings: jobs to be done',
  admin_action: "The service's",
  audited_pupil: "The service's",
  service_setting: "The service's",
  backup: "The service's",
  journal: "The service's: what a restore must not undo",
  unsubscription: "The service's: hashes of addresses, which belong to no school",
  early_receipt: 'Workings: receipts that wait for their message',
  whatsapp_inbound: 'Workings: what is not to be acted on twice',
  message_cap: "The service's",
  paid_count: "The service's",
  gone_push: "The service's",
  inbox_mail: "The service's",
  mikro_orm_migrations: "The service's",
};

/** The columns that it leaves out, besides `school_id`: secrets, private details and workings. */
const WITHOUT = {
  whatsapp_opt_in: ['number_hash'],
  attendance_warning: ['position', 'in_app', 'was_sent'],
  account: [
    'password_hash',
    'state',
    'city',
    'is_demo',
    'email_confirmed_at',
    'unproven',
    'pending_email',
    'suspended_at',
    'alert_choices',
    'last_school_id',
    'code_needs_password',
    'device_round',
    'language',
    'created_at',
  ],
  guardian_link: ['invitation_id', 'gave', 'mobile'],
  invitation: ['wrong_tries'],
  bus_run: ['attempts', 'resumed_at', 'chased', 'chase_from', 'heard_at', 'led_since'],
  issue: [
    'round',
    'ringing',
    'told_family_through',
    'told_staff_through',
    'steps_told',
    'next_step_at',
    'held_until',
    'alarms',
    'assurances',
    'cleared_at',
    'school_status_before',
    'answered_at',
  ],
  gate_pass: ['code'],
  photo: ['bytes'],
  circular: ['position', 'round', 'reminded_at', 'settles_at'],
  circular_pupil: ['is_due'],
  circular_attachment: ['bytes'],
  issue_event: ['xact'],
  delivery: [
    'issue_round',
    'due_at',
    'fault',
    'fault_at',
    'provider_id',
    'call_deadline',
    'expires_at',
    'falls_back',
    'is_bulk',
  ],
  school: [
    'calendar_set_at',
    'morning_done_at',
    'morning_due_at',
    'progress_due_at',
    'awaits_confirmation',
    'is_demo',
  ],
  student: ['formerly_promoted_on', 'last_day_before_promotion'],
  enrolment: ['former_roll_nos'],
  referral: ['referred_school_id'],
};

const app = useApp();
let school, record, other, outsider;

beforeAll(async () => {
  school = await createSchool(app);
  record = await addFullRecord(app, school);
  await record.parent.must('PATCH', '/account/alerts', { whatsapp: true });
  other = await createSchool(app, { name: 'Banyan School' });
  outsider = await other.addFamily({ name: 'Tenzin Dorje' });
  await outsider.parent.mark(outsider.pupil, 'present');
  await other.head.mark(outsider.pupil, 'absent');
  await app.settled();
});

async function download(who, path) {
  if (path === '/school/export') await vouchFor(app, who);
  const { status, bytes } = await who.get(path);
  expect(status).toBe(200);
  const files = unzip(bytes);
  const text = Object.values(files).join('\n');
  return {
    files,
    rows: (name: string) => rowsOf(files[`${name}.csv`]),
    holds: (words: string[]) => words.filter((word) => text.includes(word)),
  };
}

async function credentials() {
  const rows = await app.db.query(
    `select password_hash as secret from account
     union select hash from mail_token union select hash from refresh_token union select id::text from session`,
  );
  return rows.map(({ secret }) => secret);
}

test('every table and column is exported or left out on purpose', async () => {
  const tables = await app.db.query(
    `select table_name::text as name, array_agg(column_name::text) filter (where column_name <> 'school_id') as columns
     from information_schema.tables join information_schema.columns using (table_schema, table_name)
     where table_schema = 'public' and table_type = 'BASE TABLE' group by 1`,
  );
  expect([...Object.keys(EXPORTED), ...Object.keys(LEFT_OUT)].sort()).toEqual(
    tables.map(({ name }) => name).sort(),
  );
  const unclassed = [];
  for (const { name, columns } of tables.filter(({ name }) => name in EXPORTED)) {
    const classed = [
      ...(await EXPORTED[name](school.id).headers(app.db)),
      ...(WITHOUT[name] ?? []),
    ];
    unclassed.push(
      ...columns.filter((each) => !classed.includes(each)).map((each) => `${name}.${each}`),
    );
  }
  expect(unclassed).toEqual([]);
});

test("a parent gets all of their children's records, and nobody else's", async () => {
  const { parent, pupil, brother, classmate, mother, father, aunt, stranger, first } = record;
  const { files, rows, holds } = await download(parent, '/account/export');
  const hers = (name) => rows(name).filter((row) => row.pupil === pupil.name);

  for (const name of Object.keys(files).filter((each) => each.endsWith('.csv'))) {
    expect(files['README.txt']).toContain(name);
    expect([name, rowsOf(files[name]).length > 0]).toEqual([name, true]);
  }
  expect(rows('children')).toMatchObject([
    { pupil: brother.name },
    { pupil: pupil.name, admission_no: ZUBEIDA.admissionNo, address: ZUBEIDA.address },
  ]);
  expect(hers('contacts')).toMatchObject([{ phone: mother.phone }]);
  expect(hers('attendance')).toHaveLength(9);
  expect(hers('attendance-history')).toContainEqual(
    expect.objectContaining({ date: first, status: 'absent', marked_by: 'The head' }),
  );
  expect(hers('exam-marks')).toMatchObject([{ exam: 'Unit Test', marks: '64' }]);
  expect(hers('exam-mark-changes')).toMatchObject([{ old_value: '61', new_value: '64' }]);
  expect(hers('issue-timelines')).toContainEqual(
    expect.objectContaining({
      at: expect.stringMatching(/T08:\d\d.*\+05:30$/),
      text: expect.stringContaining('in the library'),
    }),
  );
  // Her own number and the school's each had an SMS. The father was sent the same alert.
  expect(
    rows('messages')
      .filter(({ subject }) => subject.startsWith('Missing'))
      .map(({ channel }) => channel)
      .sort(),
  ).toEqual(['mail', 'sms', 'sms', 'voice']);
  expect(
    holds([
      ...[classmate.name, classmate.email, outsider.pupil.name, stranger.email, 'Secret Test'],
      ...[father.email, father.phone, aunt.email, aunt.phone, school.head.email],
      ...(await credentials()),
    ]),
  ).toEqual([]);
});

test('a request that waits gives nothing of the pupil, whatever phone number its account claims', async () => {
  const { stranger, father } = record;
  await app.db.query(`update delivery set address = $2 where address = $1`, [
    father.email,
    father.phone,
  ]);
  await stranger.must('PATCH', '/account', { phone: father.phone });
  const { rows, holds } = await download(stranger, '/account/export');
  expect(rows('links')).toMatchObject([{ typed_name: 'Zubeida', status: 'pending' }]);
  expect(holds(['Qureshi', ZUBEIDA.address, 'fever', 'Fair'])).toEqual([]);
});

test('a parent whose link was removed gets nothing more of the pupil', async () => {
  const { pupil, parent } = await other.addFamily({ name: 'Pema Lhamo' });
  await parent.mark(pupil, 'present');
  await other.head.mark(pupil, 'absent');
  await app.settled();
  const told = async () => (await download(parent, '/account/export')).files['notifications.csv'];
  expect(await told()).toContain('Pema Lhamo');

  const [link] = await app.db.query('select id from guardian_link where student_id = $1', [
    pupil.id,
  ]);
  await other.head.must('DELETE', `/guardian-links/${link.id}`);
  await app.settled();
  expect(await told()).not.toContain('Missing');
});

test("the head gets every row of the school, safe for a spreadsheet, and no secret or other school's", async () => {
  await school.addPupil({ name: '=cmd|आशा' });
  const { files, rows, holds } = await download(school.head, '/school/export');

  for (const [table, sheetOf] of Object.entries(EXPORTED)) {
    const { name } = sheetOf(school.id);
    expect(files['README.txt']).toContain(`${name}.csv`);
    expect(files[`${name}.csv`].lastIndexOf('\uFEFF')).toBe(0);
    if (['school', 'account', 'consent', 'whatsapp_opt_in'].includes(table)) continue;
    const stored = await app.db.query(`select from ${table} where school_id = $1`, [school.id]);
    expect([table, rows(name).length]).toEqual([table, stored.length]);
  }
  expect(
    rows('accounts')
      .map(({ email }) => email)
      .sort(),
  ).toEqual([school.head.email, record.parent.email, record.stranger.email].sort());
  expect(rows('pupils').map(({ name }) => name)).toContain("'=cmd|आशा");
  expect(rows('attendance')).toContainEqual(
    expect.objectContaining({
      pupil: ZUBEIDA.name,
      date: record.first,
      status: 'late',
      locked: 'true',
    }),
  );
  const { pupil, parent } = outsider;
  expect(
    holds([
      other.id,
      'Banyan',
      pupil.id,
      pupil.name,
      parent.email,
      other.head.id,
      ...(await credentials()),
    ]),
  ).toEqual([]);
});

test('what is saved during an export is in none of its files', async () => {
  const parts: Buffer[] = [];
  await writeArchive(app.db, await schoolArchive(app.db, other.id), async (bytes) => {
    if (parts.push(bytes) === 1)
      await other.head.mark(await other.addPupil({ name: 'Latecomer' }), 'present');
  });
  expect(Object.values(unzip(Buffer.concat(parts))).join()).not.toContain('Latecomer');
  expect((await download(other.head, '/school/export')).holds(['Latecomer'])).toHaveLength(1);
});

describe('an export that is under way', () => {
  let big;
  const exporting = () =>
    app.db.query(
      `select pid from pg_stat_activity where datname = current_database() and xact_start is not null and query like '% sheet%' and pid <> pg_backend_pid()`,
    );

  beforeAll(async () => {
    big = await createSchool(app);
    await vouchFor(app, big.head);
    // Random, so that even packed it is more than a connection's buffers hold.
    await app.db.query(
      `with noise as materialized (
         select n % 20 as k, string_agg(gen_random_uuid()::text, '') as text
         from generate_series(1, 2000) n group by 1)
       insert into contact (id, school_id, name)
       select gen_random_uuid(), $1, n || text from generate_series(10000, 19999) n join noise on k = n % 20`,
      [big.id],
    );
  });

  /** Gives the response, of which nothing is read. */
  const begin = () =>
    new Promise((resolve, reject) => {
      const headers = { authorization: `Bearer ${big.head.token}` };
      get(`${app.url}/api/v1/school/export`, { headers, agent: false }, resolve).on(
        'error',
        reject,
      );
    });

  test('refuses a second of the same school, and ends when the client goes away', async () => {
    const response = await begin();
    expect(response.statusCode).toBe(200);
    expect((await big.head.get('/school/export')).status).toBe(429);
    expect(await exporting()).toHaveLength(1);
    response.destroy();
    await eventually(async () => expect(await exporting()).toEqual([]));
  });

  test('breaks the download if its database connection is lost', async () => {
    const response = await eventually(async () => {
      const each = await begin();
      expect(each.statusCode).toBe(200);
      return each;
    });
    const [{ pid }] = await exporting();
    await app.db.query('select pg_terminate_backend($1)', [pid]);
    await expect(response.toArray()).rejects.toThrow('aborted');
    expect((await big.head.get('/school/privacy')).status).toBe(200);
  });
});

test('both downloads hold the whole day and its photos, and the family gets no custody matter', async () => {
  const family = await download(record.parent, '/account/export');
  const whole = await download(school.head, '/school/export');
  const everyday = ['The art room', 'Rukhsana Bano', 'Allergic to peanuts', 'The dentist'];
  const confidential = ['family court', 'Javed Mirza'];
  expect(family.holds([...everyday, ...confidential])).toEqual(everyday);
  expect(whole.holds([...everyday, ...confidential])).toEqual([...everyday, ...confidential]);
  expect(whole.files['gate-passes.csv'].split(',')).not.toContain(record.code);
  expect(whole.files['messages.csv']).not.toContain(`"${record.code}"`);

  for (const [{ files, rows }, count] of [
    [family, 1],
    [whole, 2],
  ]) {
    const named = rows('photos').map(({ id }) => `photos/${id}.jpg`);
    expect(
      Object.keys(files)
        .filter((name) => name.endsWith('.jpg'))
        .sort(),
    ).toEqual(named.sort());
    expect(named).toHaveLength(count);
  }
});
