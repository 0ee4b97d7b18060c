import { randomUUID } from 'node:crypto';
import type { App } from './app.js';
import type { TestSchool } from './school.js';

/** Gives the pupil a card, and a row in each table of a closed day. The clock stays where it is. */
export async function addClosedDay(app: App, { head, schoolId }: TestSchool, pupil) {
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
