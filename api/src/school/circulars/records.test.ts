import sharp from 'sharp';
import { unzip } from '#testing/archive';
import { addNotice, answerAt, fileForm, linkSentTo, PDF } from '#testing/notices';
import { picture } from '#testing/pictures';
import { createSchool, newPhone } from '#testing/school';
import { useApp } from '#testing/use-app';
import { vouchFor } from '#testing/vouch-for';
import { eventually } from '#testing/wait';
import { pruneBatch } from '../../../../worker/src/operations/pruning/prune.js';

// No SMS and no WhatsApp: mail and push are all that this installation has.
const app = useApp({ env: { PRIVATE_INBOX: 'false' } });
let school, head, pupil, parent;

beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
});

const settledCount = async () =>
  (
    await app.db.query('select from circular where school_id = $1 and settles_at is null', [
      school.id,
    ])
  ).length;

test('with mail alone, a good address is sent and not left, and a mobile alone is left', async () => {
  const mobileOnly = await school.addPupil({ name: 'Bela Sen', email: null });
  const { id } = await head.must('POST', '/notices', { text: 'Hello' });
  await app.settled();
  expect(await head.must('GET', `/notices/${id}`)).toMatchObject({
    hasPaidChannel: false,
    standings: { delivered: 0, sent: 1, left: 1 },
    notReached: [{ studentId: mobileOnly.id, reasons: ['no-paid-channel'] }],
  });
});

test('an attachment is known by its bytes, and is given only to its audience, as a download', async () => {
  const upload = (bytes) => head.post('/notice-attachments', fileForm(bytes));
  expect((await upload('<svg onload="alert(1)"/>')).body.detail).toContain('not a PDF');
  expect((await upload(PDF.padEnd(5 * 1024 * 1024 + 1))).body.detail).toContain('larger than 5 MB');
  const { body: photo } = await upload(
    await sharp(await picture())
      .png()
      .toBuffer(),
  );
  expect(photo.type).toBe('image/jpeg');
  const colleague = await school.addStaff('office');
  expect((await colleague.post('/notices', { text: 'Hello', attachmentId: photo.id })).status).toBe(
    404,
  );

  const elsewhere = await school.addFamily({ classId: await school.addClass('6th', 'A') });
  const id = await addNotice(head, { classIds: [school.classId] });
  expect((await parent.get(`/notices/${id}/attachment`)).body).toBe(PDF);
  expect((await elsewhere.parent.get(`/notices/${id}/attachment`)).status).toBe(404);
  const file = await fetch((await linkSentTo(app, parent.email)).replace('?', '/attachment?'));
  expect([await file.text(), Object.fromEntries(file.headers)]).toMatchObject([
    PDF,
    {
      'content-disposition': 'attachment; filename="notice.pdf"',
      'content-security-policy': expect.stringContaining('sandbox'),
      'x-content-type-options': 'nosniff',
    },
  ]);

  await parent.must('POST', `/notices/${id}/answer`, { answer: 'seen' });
  await vouchFor(app, parent);
  const files = unzip((await parent.get('/account/export')).bytes);
  expect(files['notices.csv']).toMatch(/The picnic is on Friday.*,seen,/);
  expect(Object.keys(files).filter((name) => name.startsWith('attachments/'))).toHaveLength(1);
});

test('erasing a pupil takes their line, answers and name, and leaves their sibling reached', async () => {
  const sibling = await school.addPupil({ name: 'Ravi Rao', email: parent.email });
  const text = 'Well done, Ravi Rao!';
  const { id } = await head.must('POST', '/notices', {
    text,
    translations: { hi: text },
    asks: 'seen',
  });
  await answerAt(await linkSentTo(app, parent.email), { answer: 'seen' });
  await app.db.query('delete from circular_answer where student_id = $1', [pupil.id]);
  await app.db.query(`update enrolment set last_day = '2026-07-21' where student_id = $1`, [
    sibling.id,
  ]);
  await vouchFor(app, head);
  await head.must('POST', `/students/${sibling.id}/erase`, { name: sibling.name });
  expect(await head.must('GET', `/notices/${id}`)).toMatchObject({
    text: 'Well done, —!',
    translations: { hi: 'Well done, —!' },
    standings: { sent: 1, left: 0 },
    lists: { all: 1, seen: 0 },
  });
});

test('a rehearsal says who answered in ten minutes and what is wrong for the rest, and outlives its messages', async () => {
  await parent.must('PATCH', '/account/alerts', { mail: false });
  const [late, silent] = [
    await school.addPupil({ name: 'Bela Sen' }),
    await school.addPupil({ name: 'Chetan Das' }),
  ];
  const nobody = await school.addPupil({ name: 'Dev Nair', email: false });
  const marker = await school.addFamily({ name: 'Esha Pal' });
  await marker.parent.mark(marker.pupil, 'present');
  const { id } = await head.must('POST', '/rehearsals');
  expect(await head.must('POST', '/rehearsals')).toEqual({ id });
  await answerAt(await linkSentTo(app, parent.email), { answer: 'seen' });
  expect((await app.mails(parent.email))[0].subject).toMatch(/^Only a test/);

  app.clock.advance(11 * 60);
  await eventually(async () => expect(await settledCount()).toBe(1));
  await answerAt(await linkSentTo(app, late.email), { answer: 'seen' });
  await parent.must('POST', `/notices/${id}/answer`, { answer: 'seen' });
  await head.must('PUT', `/students/${nobody.id}/contacts`, { contacts: [{ phone: newPhone() }] });
  const notice = await addNotice(head);
  await app.settled();
  expect(await head.must('GET', '/last-answers')).toMatchObject({ families: 5, recent: 3 });

  app.clock.advance(61 * 86_400);
  await eventually(async () => expect(await settledCount()).toBe(2));
  app.clock.advance(40 * 86_400);
  await pruneBatch(app.platform);
  expect(
    await app.db.query(`select from delivery where content->>'circularId' in ($1, $2)`, [
      id,
      notice,
    ]),
  ).toEqual([]);

  const result = await head.must('GET', `/rehearsals/${id}`);
  expect(result).toMatchObject({ families: 5, inTime: 1 });
  expect(result.others.map(({ studentId, reasons }) => [studentId, reasons[0]])).toEqual([
    [late.id, 'answered-late'],
    [silent.id, 'not-confirmed'],
    [nobody.id, 'no-contact'],
    [marker.pupil.id, 'not-confirmed'],
  ]);
  expect((await head.must('GET', '/rehearsals')).items).toMatchObject([
    { id, families: 5, inTime: 1 },
  ]);
  expect(await head.must('GET', `/notices/${notice}`)).toMatchObject({
    isSettled: true,
    standings: { sent: 3, left: 2 },
  });
  expect((await parent.post(`/notices/${notice}/answer`, { answer: 'seen' })).status).toBe(409);
  const { recent, items } = await head.must('GET', '/last-answers');
  expect([recent, items.map(({ name, what }) => [name, what])]).toEqual([
    0,
    [
      ['Chetan Das', null],
      ['Dev Nair', null],
      ['Esha Pal', 'mark'],
      ['Bela Sen', 'rehearsal'],
      ['Asha Rao', 'rehearsal'],
    ],
  ]);
});

test("an answer to an alert is the family's last answer, and the school's own word is not", async () => {
  const last = async () => (await head.must('GET', '/last-answers')).items[0].what;
  await head.mark(pupil, 'absent');
  expect(await last()).toBe(null);
  const [{ id }] = await parent.issuesOf(pupil);
  await parent.must('POST', `/issues/${id}/replies`, { answer: 'at-home' });
  expect(await last()).toBe('alert');
});
