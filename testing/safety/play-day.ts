import { type App, MORNING } from '../app.js';
import { Client } from '../client.js';
import { createSchool, newEmail, newPhone } from '../school.js';
import { changeEmail } from '../sign-up.js';
import { type Ladder, Oracle } from './oracle.js';

const USUAL_LADDER: Ladder = [
  { minute: 0, to: ['guardians', 'teacher', 'office'] },
  { minute: 5, to: ['guardians', 'call-list'] },
  { minute: 10, to: ['head'] },
  { minute: 30, to: ['emergency'] },
];

export type Day = Awaited<ReturnType<typeof startDay>>;

/** Where a person is reached today. Staff have one of these for all the children. */
const reachOf = (email: string, phone: string) => ({ mail: [email], sms: [phone] });

/**
 * A class of seventeen. Two of them have a mother with an account, a father without, and an aunt.
 * A group of five have left for school too, so that with one of those two, staff get summaries.
 */
export async function startDay(app: App) {
  app.clock.set(MORNING);
  const school = await createSchool(app, { week: { days: [0, 1, 2, 3, 4, 5, 6], offs: [] } });
  const { head, classId } = school;
  const [teacher, office] = [
    await school.addStaff('teacher', { classId }),
    await school.addStaff('office'),
  ];
  const stranger = await school.addStaff('teacher', { classId: await school.addClass('6th', 'A') });
  const addMobile = async ({ id, email }) => {
    const phone = newPhone();
    await app.db.query('update account set phone = $2 where id = $1', [id, phone]);
    return reachOf(email, phone);
  };
  await addMobile(stranger);
  const staff = {
    teacher: await addMobile(teacher),
    office: await addMobile(office),
    head: await addMobile(head),
  };
  const onRoster = async ({ contactId }) => {
    const [row] = await app.db.query('select email, phone from contact where id = $1', [contactId]);
    return reachOf(row.email, row.phone);
  };
  const classmates = [];
  while (classmates.length < 10)
    classmates.push(await school.addPupil({ name: 'Rider', email: false }));

  const children = [];
  for (const name of ['Asha Rao', 'Bela Sen']) {
    const { pupil, parent: mother } = await school.addFamily({ name });
    const father = await school.addContact(pupil.id, { position: 2 });
    const aunt = await school.addContact(pupil.id, { position: 3, kind: 'emergency' });
    await app.db.query(`update contact set name = 'The father' where id = $1`, [father.contactId]);
    const family = {
      mother: await onRoster(pupil),
      father: await onRoster(father),
      aunt: await onRoster(aunt),
    };
    children.push({ pupil, mother, father, reach: { ...family, ...staff }, oracle: new Oracle() });
  }
  const group = [];
  for (const name of ['Chand', 'Dev', 'Esha', 'Farah', 'Gopal']) {
    const pupil = await school.addPupil({ name: `${name} Walker`, email: false });
    group.push({ pupil, reach: staff, oracle: new Oracle() });
  }
  await app.db.query(
    `insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_at)
     select school_id, student_id, id, $2, 'parent', 'present', true, $3
     from enrolment where student_id = any($1)`,
    [group.map(({ pupil }) => pupil.id), app.today(), app.db.now],
  );
  const plans = {
    minute: 0,
    ladder: USUAL_LADDER,
    hold: null as { from: number; to: number } | null,
  };
  return { app, head, teacher, office, classId, classmates, children, group, staff, ...plans };
}

export function wait(day: Day, minutes: number) {
  day.app.clock.advance(minutes * 60);
  day.minute += minutes;
}

async function marksOf({ app }: Day, { pupil }) {
  const marks = await app.db.query('select side, status from mark where student_id = $1', [
    pupil.id,
  ]);
  const of = (side) => marks.find((mark) => mark.side === side)?.status ?? null;
  return { parent: of('parent'), school: of('school') };
}

async function issueOf({ head }: Day, { pupil }) {
  return (await head.must('GET', `/issues?studentId=${pupil.id}`)).items[0];
}

/** A refusal is an outcome like any other. A failure of the server is not. */
async function attempt(reply: Promise<{ status: number; body }>) {
  const { status, body } = await reply;
  expect(status).toBeLessThan(500);
  return status < 300 ? body : null;
}

async function mark(day: Day, who: Client, { pupil }, status: string) {
  const path = `/students/${pupil.id}/attendance/${day.app.today()}`;
  if (!(await attempt(who.put(path, { status }))))
    await attempt(who.post(`${path}/corrections`, { status, reason: 'A slip' }));
}

function speakerOf({ teacher, office }: Day, child, speaker: string) {
  if (speaker === 'mother') return { who: 'mother', client: child.mother };
  if (speaker === 'school') return { who: 'school', client: teacher };
  return { who: 'father', client: office, saidBy: 'The father' };
}

/** One of the answers that the screen offers to that person. */
async function answer(day: Day, child, { speaker, choice }) {
  const { app } = day;
  const issue = await issueOf(day, child);
  const { who, client, saidBy } = speakerOf(day, child, speaker);
  const own = who === 'school' ? ['found', 'not-here'] : ['at-home', 'left-for-school'];
  const offered = own.filter((each) => issue?.answers.includes(each));
  const answer = offered[choice % offered.length];
  if (!answer) return;

  const alert = new RegExp(`^(Missing: )?${child.pupil.name}`);
  const mail = (await app.mails(child.reach.father.mail[0])).find(({ subject }) =>
    alert.test(subject),
  );
  if (speaker === 'father by link' && mail) {
    const [, token] = /token=([\w-]+)/.exec(mail.text);
    await new Client(app).must('POST', '/reply-links/answer', { token, answer });
  } else await client.must('POST', `/issues/${issue.id}/replies`, { answer, saidBy });
  child.oracle.answered(who, answer, await marksOf(day, child), day.minute);
}

async function resolve(day: Day, child, { speaker, on }) {
  const issue = await issueOf(day, child);
  if (!issue) return;
  const { who, client, saidBy } = speakerOf(day, child, speaker);
  await client.must('PATCH', `/issues/${issue.id}`, { resolved: on, saidBy });
  child.oracle.resolved(who, on, day.minute);
}

async function sendNote({ app, office }: Day, { pupil, mother }, { then }) {
  const body = { from: app.today(), to: app.today(), reason: 'A fever' };
  const note = await attempt(mother.post(`/students/${pupil.id}/leave-notes`, body));
  if (!note || then === 'nothing') return;
  await attempt(office.post(`/leave-notes/${note.id}/accept`));
  if (then === 'cancelled') await attempt(mother.send('DELETE', `/leave-notes/${note.id}`));
}

async function editFather({ office }: Day, child, changes: { email?: string; phone?: string }) {
  const path = `/students/${child.pupil.id}/contacts`;
  const contacts = (await office.must('GET', path)).items.map(
    ({ id, name, phone, email, kind }) => ({
      ...{ id, name, phone, email, kind },
      ...(id === child.father.contactId && changes),
    }),
  );
  await office.must('PUT', path, { contacts });
}

async function moveAddress(day: Day, child, { who }) {
  const email = newEmail(who);
  if (who === 'mother') await changeEmail(day.app, child.mother, email);
  else await editFather(day, child, { email });
  child.reach[who].mail = [email];
}

/** The number on the mother's account is used beside the school's record of her. */
async function moveNumber(day: Day, child, { who }) {
  const phone = newPhone();
  const reach = child.reach[who];
  if (who === 'father') await editFather(day, child, { phone });
  else await (who === 'mother' ? child.mother : day.office).must('PATCH', '/account', { phone });
  reach.sms = who === 'mother' ? [reach.sms[0], phone] : [phone];
}

function saveAbsent({ app, teacher, classId }: Day, pupils: { id: string }[]) {
  const marks = pupils.map(({ id }) => ({ studentId: id, status: 'absent' }));
  return teacher.must('PUT', `/classes/${classId}/registers/${app.today()}`, { marks });
}

async function loseGroup(day: Day) {
  if (day.group.some(({ oracle }) => oracle.marks.school)) return;
  await saveAbsent(
    day,
    day.group.map(({ pupil }) => pupil),
  );
  for (const each of day.group) each.oracle.marked(await marksOf(day, each), day.minute);
}

async function findSomeOfGroup(day: Day, count: number) {
  const found = day.group.filter(({ oracle }) => oracle.missing).slice(0, count);
  if (found.length === 0) return;
  const issueIds = await Promise.all(found.map(async (each) => (await issueOf(day, each)).id));
  await day.office.must('POST', '/issue-arrivals', { issueIds, status: 'late', reason: 'Rain' });
  for (const each of found) each.oracle.marked(await marksOf(day, each), day.minute);
}

async function saveClassAbsent(day: Day) {
  if (day.hold) return;
  await saveAbsent(day, day.classmates);
  day.hold = { from: day.minute, to: day.minute + 5 };
}

async function sendNow(day: Day) {
  const [hold] = (await day.office.must('GET', '/monitoring')).holds;
  if (!hold) return;
  await day.office.must('POST', `/holds/${hold.id}/confirm`);
  day.hold.to = day.minute;
}

async function editLadder(day: Day, ladder: Ladder) {
  const missing = ladder.map(({ minute, to }) => ({ afterSeconds: minute * 60, to }));
  await day.head.must('PATCH', '/school/settings', { ladder: { missing } });
  day.ladder = ladder;
}

/** Does it through the API, as that person would, and tells the oracle. */
export async function play(day: Day, action) {
  const child = day.children[action.child];
  await {
    'marks at home': () => {
      child.oracle.motherMarks(action.status);
      return mark(day, child.mother, child, action.status);
    },
    'marks at school': () => mark(day, day.teacher, child, action.status),
    answers: () => answer(day, child, action),
    resolves: () => resolve(day, child, action),
    'sends a note': () => sendNote(day, child, action),
    'moves address': () => moveAddress(day, child, action),
    'moves number': () => moveNumber(day, child, action),
    'loses a group': () => loseGroup(day),
    'finds some of the group': () => findSomeOfGroup(day, action.count),
    'edits the ladder': () => editLadder(day, action.ladder),
    'saves the class absent': () => saveClassAbsent(day),
    'sends now': () => sendNow(day),
    waits: () => wait(day, action.minutes),
  }[action.does]();
  child?.oracle.marked(await marksOf(day, child), day.minute);
}
