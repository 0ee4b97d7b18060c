import { academicYearStart, addDays, dayIn } from '#domain/days';
import { Mark, MarkDispute, MarkHistory } from '#platform/entities/attendance';
import { Hold, Issue } from '#platform/entities/issues';
import { School } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { fillDemoDays, lockDemoClasses } from './attendance.js';
import { createDemoSchool } from './create-school.js';
import { addDemoExams, keepExamsUpcoming } from './exams.js';
import { createOtherSchools, OTHER_SCHOOLS } from './other-schools.js';
import { addPastIssues } from './past-issues.js';
import { DEMO } from './school.js';
import { addDemoTeachers } from './teachers.js';

const SEED_LOCK = 3;

export async function lockSeed(tx: Tx): Promise<void> {
  await tx.query('select pg_advisory_xact_lock($1, 0)', [SEED_LOCK]);
}

/** Creates the demo school, or brings it up to today. */
export async function seedDemo(tx: Tx): Promise<void> {
  await lockSeed(tx);
  const today = dayIn(tx.now, 'Asia/Kolkata');
  // In April too there should be some weeks to look back on.
  const [firstDay = today] = [academicYearStart(today, 4), addDays(today, -30)].sort();
  const exists = (await tx.em.count(School, { id: DEMO.schoolId })) > 0;
  if (exists) {
    await keepDemoCurrent(tx);
  } else {
    await createDemoSchool(tx, firstDay);
    await addPastIssues(tx, today);
    await fillDemoDays(tx, firstDay, today);
  }
  await addDemoTeachers(tx);
  // Asked apart, because a stored demo may hold attendance alone.
  if ((await tx.em.count(School, { id: OTHER_SCHOOLS.map(({ id }) => id) })) === 0) {
    await createOtherSchools(tx, firstDay);
    await addDemoExams(tx, firstDay, today, OTHER_SCHOOLS);
  } else if (!exists) {
    await addDemoExams(tx, firstDay, today, []);
  }
}

/** Takes the registers of the days that have begun since the demo last ran. */
export async function keepDemoCurrent(tx: Tx): Promise<void> {
  const today = await demoToday(tx);
  if (!today) return;
  await keepExamsUpcoming(tx, today);
  // A visitor may have marked a class or two ahead; a filled day has nearly all of them.
  const [filled] = await tx.query(
    `select s.date from class join class_day_stat s on s.class_id = class.id
     where class.school_id = $1 and s.date <= $2 and s.counts <> '{}'
     group by s.date having count(*) > 20 order by s.date desc limit 1`,
    [DEMO.schoolId, today],
  );
  if (!filled || filled.date === today) return;
  await fillDemoDays(tx, filled.date, today);
  announce(tx, DEMO.schoolId, { stale: [{ key: '*' }] });
}

export async function resetDemoToday(tx: Tx): Promise<void> {
  await keepDemoCurrent(tx);
  const date = await demoToday(tx);
  if (!date) return;
  await lockDemoClasses(tx);
  const today = { schoolId: DEMO.schoolId, date };
  await tx.em.nativeDelete(Issue, today);
  await tx.em.nativeDelete(Hold, today);
  await tx.query('delete from told_once where school_id = $1 and date = $2', [DEMO.schoolId, date]);
  await tx.em.nativeDelete(MarkDispute, today);
  await tx.em.nativeDelete(MarkHistory, today);
  await tx.em.nativeDelete(Mark, today);
  await fillDemoDays(tx, date, date);
  announce(tx, DEMO.schoolId, { stale: [{ key: '*' }] });
}

async function demoToday(tx: Tx): Promise<string | null> {
  const school = await tx.em.findOne(School, DEMO.schoolId);
  return school && dayIn(tx.now, school.timeZone);
}
