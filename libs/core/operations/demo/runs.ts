import { randomUUID } from 'node:crypto';
import type { Direction } from '#domain/school/buses';
import type { Tx } from '#platform/sql';
import { addPastRun } from '../../safety/runs/past-runs.js';
import { type NewSighting, storeSightings } from '../../safety/sightings/store-sightings.js';
import { lockDemoClasses } from './attendance.js';
import { DEMO, demoId } from './school.js';

const { schoolId } = DEMO;
const STARTS: [Direction, string][] = [
  ['to-school', '07:10'],
  ['home', '14:10'],
];
const RUN_MINUTES = 45;

/**
 * Fills in today's runs of the second and third bus, once their time is over. It leaves out a run
 * that a visitor has started, and a child about whom a visitor has said anything, so it raises nothing.
 */
export async function takeDemoRuns(tx: Tx, date: string): Promise<number> {
  const due = await tx.query(
    `select bus.id as bus_id, leg.direction as "direction!", at.started_at as "started_at!",
       (select min(name) from bus_crew join account on account.id = account_id where bus_id = bus.id) as crew
     from bus join school on school.id = bus.school_id,
       unnest($3::text[], $4::time[]) as leg(direction, time),
       lateral (select ($2::date + leg.time) at time zone time_zone as started_at) at
     where bus.id = any($1) and removed_at is null and at.started_at + make_interval(mins => $6) <= $5
       and not exists (select from bus_run where (bus_id, date, direction) = (bus.id, $2, leg.direction))
     order by at.started_at`,
    [
      [demoId('bus 2'), demoId('bus 3')],
      date,
      STARTS.map(([direction]) => direction),
      STARTS.map(([, time]) => time),
      tx.now,
      RUN_MINUTES,
    ],
  );
  if (due.length === 0) return 0;
  await lockDemoClasses(tx);
  for (const { busId, startedAt, crew, ...leg } of due) {
    const direction = leg.direction === 'home' ? 'home' : 'to-school';
    const id = demoId(`run ${busId} ${date} ${direction}`);
    // Another process may have been first.
    if ((await tx.query('select from bus_run where school_id = $1 and id = $2', [schoolId, id]))[0])
      continue;
    const by = crew ?? DEMO.headName;
    const after = (minutes: number): Date => new Date(+startedAt + minutes * 60_000);
    await addPastRun(tx, {
      id,
      schoolId,
      busId,
      date,
      direction,
      startedAt,
      endedAt: after(RUN_MINUTES),
      by,
    });

    const ticks = (await readRiders(tx, busId, direction, date)).flatMap((rider) => {
      const { studentId, toId, toName } = rider;
      const tick = (kind: NewSighting['kind'], minutes: number): NewSighting => ({
        ...{ id: randomUUID(), studentId, date, kind, source: 'bus', runId: id },
        ...{ byName: kind === 'released', observedAt: after(minutes), makerName: by },
      });
      const toStop = Math.min(rider.position ?? 0, 3) * 8;
      return direction === 'to-school'
        ? [tick('boarded', 5 + toStop), tick('seen', 42)]
        : [
            tick('boarded', 2),
            { ...tick('released', 40 - toStop), handedTo: 'permitted' as const, toId, toName },
          ];
    });
    await storeSightings(tx, schoolId, ticks);
  }
  return due.length;
}

/** Those who came late were not on the morning's bus. */
function readRiders(tx: Tx, busId: string, direction: Direction, date: string) {
  return tx.query(
    `select r.student_id, stop.position, adult.id as to_id, adult.name as to_name
     from bus_rider r left join bus_stop stop on stop.id = r.stop_id
     join mark m on (m.student_id, m.date, m.side) = (r.student_id, $3, 'school')
     join lateral (
       select id, name from custody_adult where student_id = r.student_id and standing = 'guardian'
       order by position limit 1) adult on true
     where (r.bus_id, r.direction) = ($1, $2) and (m.status = 'present' or m.status = 'late' and $2 = 'home')
       and not exists (select from issue where (student_id, date) = (r.student_id, $3))
       and not exists (select from sighting where (student_id, date) = (r.student_id, $3) and made_by is not null)`,
    [busId, direction, date],
  );
}
