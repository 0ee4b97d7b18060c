import { randomUUID } from 'node:crypto';
import { addDays } from '#domain/days';
import type { App } from './app.js';
import { addBusRecords } from './buses.js';
import { photoForm, picture } from './pictures.js';
import type { TestSchool } from './school.js';
import { addShift, setUpRollCalls } from './shifts.js';
import { sighting } from './sightings.js';
import { addTrip } from './trips.js';

/** Gives a pupil who is at school today a row in each table of the whole day. They end it gone home. */
export async function addWholeDay(app: App, school: TestSchool, pupil, parent) {
  const { head, classId } = school;
  const { id: studentId } = pupil;
  const { lunch } = await setUpRollCalls(school);
  const shift = await addShift(school, [classId]);
  await head.must('DELETE', `/shifts/${shift.id}`);
  await head.must('PUT', '/gate', { on: true });
  await addBusRecords(school, pupil);

  await head.must('PUT', `/students/${studentId}/photo`, photoForm(await picture()));
  await head.must('PATCH', `/students/${studentId}/safety`, {
    ...{ medicalNote: 'Allergic to peanuts', custodyNote: 'An order of the family court' },
  });
  const aunt = await head.must('POST', `/students/${studentId}/collectors`, {
    name: 'Rukhsana Bano',
  });
  const bar = await head.must('POST', `/students/${studentId}/bars`, { name: 'Javed Mirza' });
  await head.must('PUT', `/bars/${bar.id}/photo`, photoForm(await picture('grey')));

  await head.must('POST', '/sightings', {
    roll: { classId, rollCallId: lunch },
    sightings: [sighting(pupil, 'seen', { place: 'The art room', byName: true })],
  });
  const drill = await head.must('POST', '/musters', { isDrill: true });
  await head.must('POST', `/musters/${drill.id}/call-off`, { reason: 'Rain' });

  const trip = await addTrip(app, school, head, [pupil], {
    ...{
      name: 'The chess final',
      date: addDays(app.today(), 7),
      asksConsent: false,
    },
  });
  await head.must('PUT', `/trips/${trip.id}/consents`, { studentIds: [studentId], answer: 'yes' });

  await head.must('POST', '/gate/checks', { studentId, to: bar.id });
  const pass = await parent.must('POST', `/students/${studentId}/passes`, {
    ...{ date: app.today(), time: '23:00', collectorId: aunt.id, reason: 'The dentist' },
  });
  await head.must('POST', `/passes/${pass.id}/approve`);
  const [{ code }] = await app.db.query('select code from gate_pass where id = $1', [pass.id]);
  await head.must('POST', '/gate/releases', { id: randomUUID(), code });
  return { code };
}
