import { randomUUID } from 'node:crypto';
import { type App, MORNING } from './app.js';
import { createSchool, type TestSchool } from './school.js';
import { setUpRollCalls } from './shifts.js';
import { at, sighting } from './sightings.js';

/** Gives the pupil a card, and a row in each table of a closed day. The clock stays where it is. */
export async function addClosedDay(app: App, { head, id: schoolId }: TestSchool, pupil) {
  await head.must('POST', '/cards', { studentId: pupil.id });
  const [id, { now }] = [randomUUID(), app.db];
  await app.db.query(
    `insert into signed_day (id, school_id, date, shift_id, shift_name, signed_by, signer_name, signed_at, counts, note)
     select $1, $2, '2026-07-20', id, name, $3, 'The head', $4, '{"stays-back": 1}', 'Choir practice'
     from shift where school_id = $2 limit 1`,
    [id, schoolId, head.id, now],
  );
  await app.db.query(`insert into signed_day_pupil values ($1, $2, $3, '5th-A', 'stays-back')`, [
    schoolId,
    id,
    pupil.id,
  ]);
  await app.db.query('insert into closing_chase values ($1, $2, $3, $3, true)', [
    pupil.id,
    schoolId,
    now,
  ]);
}

/** A class of those pupils, all marked present, whose home-time roll is due at 14:00. */
export async function schoolAtHomeTime(app: App, names: string[]) {
  app.clock.set(MORNING);
  const school = await createSchool(app);
  const { head, classId } = school;
  const office = await school.addStaff('office');
  const { id: shiftId, homeTime } = await setUpRollCalls(school);
  const pupils = await Promise.all(names.map((name) => school.addPupil({ name })));
  await Promise.all(pupils.map((pupil) => head.mark(pupil, 'present')));

  return {
    ...{ school, head, office, pupils, shiftId },
    /** Moves the clock through those times, and lets the worker finish at each. */
    async pass(...times: string[]) {
      for (const time of times) {
        app.clock.set(at(time));
        await app.settled();
      }
    },
    /** Sends everyone home, but for those who are kept by a default tick or stay back by name. */
    takeRoll({ kept = [], staying = [], takenAt = undefined } = {}) {
      const sightings = pupils.map((pupil) =>
        kept.includes(pupil) || staying.includes(pupil)
          ? sighting(pupil, 'seen', { byName: staying.includes(pupil) })
          : sighting(pupil, 'released', { to: 'met' }),
      );
      const roll = { classId, rollCallId: homeTime, at: takenAt && at(takenAt) };
      return head.must('POST', '/sightings', { roll, sightings });
    },
    page: async (query = '') => (await head.must('GET', `/closing${query}`)).closing,
    sign: (more = {}) => head.post('/closing/signatures', { date: '2026-07-22', shiftId, ...more }),
    /** Each chase so far, as "who: topic: pupils". */
    async chases() {
      const rows = await app.db.query(
        `select recipient_name, content from delivery
         where school_id = $1 and channel = 'mail' and content ->> 'type' = 'not-handed-over'
         order by created_at, recipient_name desc`,
        [school.id],
      );
      return rows.map(({ recipientName, content: { topic, pupils } }) =>
        [recipientName, topic, pupils.join(', ').replaceAll(' (5th-A)', '')].join(': '),
      );
    },
    /** The pupils whose families have been alerted. */
    async alarmed() {
      const rows = await app.db.query(
        `select distinct content ->> 'pupil' as pupil from delivery
         where school_id = $1 and side = 'parent' and content ->> 'type' = 'alert' order by 1`,
        [school.id],
      );
      return rows.map(({ pupil }) => pupil);
    },
  };
}
