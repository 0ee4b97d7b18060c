import { academicYearStart, addDays, dayIn } from '#domain/days';
import { School } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { forgetDayMarks } from '../../attendance/marks/save-marks.js';
import { forgetDayCounts } from '../../messages/delivery/caps.js';
import { forgetDayTold } from '../../messages/delivery/tell-once.js';
import { forgetDayIssues } from '../../safety/issues/past-issues.js';
import { forgetDayHolds } from '../../safety/ladder/hold.js';
import { forgetDayCirculars } from '../../school/circulars/past-circulars.js';
import { fillDemoDays, lockDemoClasses } from './attendance.js';
import { addDemoBuses } from './buses.js';
import { createDemoSchool } from './create-school.js';
import { addDemoExams, keepExamsUpcoming } from './exams.js';
import { resetDemoPhones } from './families.js';
import { addPastNotices } from './notices.js';
import { createOtherSchools, OTHER_SCHOOLS } from './other-schools.js';
import { addPastIssues } from './past-issues.js';
import { takeDemoRuns } from './runs.js';
import { DEMO } from './school.js';
import { addDemoTrip } from './trip.js';
import { addDemoPass, setUpDemoDay, takeDemoRolls } from './whole-day.js';
import { forgetDaySightings } from '../../safety/sightings/store-sightings.js';
import { forgetDayClosing } from '../../safety/closing/upkeep.js';
import { forgetDayRolls } from '../../safety/rolls/past-rolls.js';
import { forgetDayAtGate } from '../../safety/gate/upkeep.js';
import { forgetDayRuns } from '../../safety/runs/upkeep.js';
import { forgetDayTrips } from '../../safety/trips/demo-trips.js';
import { forgetDayMusters } from '../../safety/muster/upkeep.js';

const SEED_LOCK = 3;

export async function lockSeed(tx: Tx): Promise<void> {
  await tx.query('select pg_advisory_xact_lock($1, 0)', [SEED_LOCK]);
}

/** Creates the demo school, or brings it up to today. */
export async function seedDemo(tx: Tx): Promise<void> {
  await lockSeed(tx);
  if (await demoToday(tx)) return keepDemoCurrent(tx);
  const today = dayIn(tx.now, 'Asia/Kolkata');
  // In April too there should be some weeks to look back on.
  const [firstDay = today] = [academicYearStart(today, 4), addDays(today, -30)].sort();
  await createDemoSchool(tx, firstDay);
  await setUpDemoDay(tx, firstDay);
  await addDemoBuses(tx);
  await resetDemoPhones(tx);
  await addPastIssues(tx, today);
  await addPastNotices(tx, today);
  await fillDays(tx, firstDay, today);
  await addDemoExams(tx, { id: DEMO.schoolId, best: 92 }, firstDay, today);
  // They outlive a reset of the demo school.
  if ((await tx.em.count(School, { id: OTHER_SCHOOLS.map(({ id }) => id) })) === 0) {
    await createOtherSchools(tx, firstDay);
    for (const school of OTHER_SCHOOLS) await addDemoExams(tx, school, firstDay, today);
  }
  await tx.query('analyze score', []);
}

async function fillDays(tx: Tx, from: string, today: string): Promise<void> {
  await fillDemoDays(tx, from, today);
  await takeDemoRolls(tx, from, today);
  await takeDemoRuns(tx, today);
  await addDemoPass(tx, today);
  await addDemoTrip(tx, today);
}

/** Takes the registers, rolls and runs that have fallen due since the demo last ran. */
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
  if (!filled) return;
  if (filled.date < today) await fillDays(tx, filled.date, today);
  else if ((await takeDemoRolls(tx, today, today)) + (await takeDemoRuns(tx, today)) === 0) return;
  announce(tx, DEMO.schoolId, { stale: [{ key: '*' }] });
}

export async function resetDemoToday(tx: Tx): Promise<void> {
  await keepDemoCurrent(tx);
  const date = await demoToday(tx);
  if (!date) return;
  await lockDemoClasses(tx);
  await forgetDayIssues(tx, DEMO.schoolId, date);
  await forgetDayHolds(tx, DEMO.schoolId, date);
  await forgetDayTold(tx, DEMO.schoolId, date);
  await forgetDayMarks(tx, DEMO.schoolId, date);
  await forgetDaySightings(tx, DEMO.schoolId, date);
  await forgetDayClosing(tx, DEMO.schoolId, date);
  await forgetDayRuns(tx, DEMO.schoolId, date);
  await forgetDayTrips(tx, DEMO.schoolId, date);
  await forgetDayRolls(tx, DEMO.schoolId, date);
  await forgetDayAtGate(tx, DEMO.schoolId, date);
  await forgetDayMusters(tx, DEMO.schoolId, date);
  await forgetDayCirculars(tx, DEMO.schoolId, date);
  await forgetDayCounts(tx, DEMO.schoolId, date);
  await resetDemoPhones(tx);
  await fillDays(tx, date, date);
  announce(tx, DEMO.schoolId, { stale: [{ key: '*' }] });
}

async function demoToday(tx: Tx): Promise<string | null> {
  const school = await tx.em.findOne(School, DEMO.schoolId);
  return school && dayIn(tx.now, school.timeZone);
}
