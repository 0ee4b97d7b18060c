import { type App, startApp } from '#testing/app';
import { familyToRing } from '#testing/calls';
import { schoolAtHomeTime } from '#testing/closing';
import { startProviders } from '#testing/providers';
import { addBusload, endRun, pass, startRun, tick } from '#testing/runs';
import { createSchool } from '#testing/school';
import { at, sight, whereIs } from '#testing/sightings';
import { startTwilio } from '#testing/twilio';
import { startWhatsApp, webhooksOf } from '#testing/whatsapp';
import { silenceBacklog } from './silence.js';

let app: App, sms, meta, twilio, school;

beforeAll(async () => {
  [sms, meta, twilio] = await Promise.all([startProviders(), startWhatsApp(['en']), startTwilio()]);
  app = await startApp({ env: { ...sms.env, ...meta.env, ...twilio.env } });
  school = await createSchool(app);
});
afterAll(async () => {
  await Promise.all([sms.stop(), meta.stop(), twilio.stop()]);
  await app.stop();
});

test('a restore ends the calls under way, and the next step rings from the first guardian', async () => {
  const family = await familyToRing(app, school);
  const rung = () =>
    [family.mother, family.father].map(({ phone }) => twilio.callsTo(phone).length);
  await family.goMissing();
  await silenceBacklog(app.db, app.db.now);
  expect(await family.statuses()).toEqual(['Meera Rao unknown']);
  await twilio.callsTo(family.mother.phone)[0].end('no-answer');
  await app.settled();
  expect(rung()).toEqual([1, 0]);
  app.clock.advance(301);
  await app.settled();
  expect(rung()).toEqual([2, 0]);
  await family.find();
});

test('after a restore no SMS follows a WhatsApp message from before it', async () => {
  const { parent } = await school.addFamily({ name: 'Bela Sen' });
  const [phone] = (await parent.must('PATCH', '/account/alerts', { whatsapp: true })).numbers;
  const closure = { from: app.today(), to: app.today(), name: 'Rain', notify: true };
  const { id } = await school.head.must('POST', '/calendar/closures', closure);
  await app.settled();
  await silenceBacklog(app.db, app.db.now);
  await webhooksOf(app).status(meta.to(phone)[0], 'failed', 131026);
  await app.settled();
  expect(sms.textsTo(phone)).toEqual([]);
  expect(await school.head.must('GET', `/calendar/closures/${id}/reach`)).toMatchObject({
    waiting: 0,
    notReached: [{ name: 'Bela Sen' }],
  });
});

test('after a restore a pupil who was not handed over is chased afresh, and a latecomer is looked for', async () => {
  const day = await schoolAtHomeTime(app, ['Asha']);
  const classId = await day.school.addClass('6th', 'A');
  const late = await day.school.addPupil({ name: 'Bela', classId });
  await day.head.mark(late, 'absent');
  await day.pass('08:30');
  await sight(day.head, late, 'gate-in');
  await app.settled();
  await silenceBacklog(app.db, app.db.now);
  await day.pass('08:46');
  expect((await whereIs(day.head, late)).state).toBe('missing');
  await sight(day.head, late, 'seen');

  await day.pass('14:00');
  await day.takeRoll({ kept: day.pupils });
  await day.pass('14:30');
  await silenceBacklog(app.db, new Date(at('16:00')));
  await day.pass('16:00', '16:09');
  expect([(await day.chases()).length, await day.alarmed()]).toEqual([3, ['Bela']]);
  await day.pass('16:10');
  expect(await day.alarmed()).toEqual(['Asha', 'Bela']);
});

test('after a restore a child who was left aboard is still missed', async () => {
  app.clock.set(at('07:00'));
  const own = await createSchool(app);
  const { bus, attendant, pupils } = await addBusload(app, own, 1);
  const runId = await startRun(attendant, bus);
  await tick(attendant, runId, 'boarded', pupils);
  await endRun(attendant, runId);
  await pass(app, 5);
  await silenceBacklog(app.db, app.db.now);
  await pass(app, 11);
  expect(await own.head.issuesOf(pupils[0])).toMatchObject([{ cause: 'bus' }]);
});
