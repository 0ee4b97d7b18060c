import type { Monitoring } from '#contracts/safety/monitoring';
import { GRADES } from '#domain/grades';
import { isLate } from '#domain/attendance/morning';
import type { Notice } from '#domain/messages/notices';
import { headline } from '#core/messages/letters/write-letter';
import { addCounts, summarise } from '#domain/attendance/percentage';
import { PaidCount } from '#platform/entities/channels';
import type { Sql } from '#platform/sql';
import { alertsDelayedSince } from '#platform/outbox/queues';
import { expectedRegisters } from '#core/attendance/registers/registers-today';
import { hashOfNumber } from '#core/messages/choices/opt-ins';
import { isProven } from '#core/messages/choices/proven-numbers';
import { MOBILE } from '#core/messages/delivery/routes';
import { closedOn } from '#core/school/calendar/closure-sql';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { readRollsOwed } from '#core/attendance/roll-calls/rolls-not-taken';
import { runsSchool, seesClass } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { describeDelivery } from '../issues/timeline.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { readGateFeed } from './gate-feed.js';

export async function readMonitoring(sql: Sql, caller: StaffCaller): Promise<Monitoring> {
  const { schoolId } = caller;
  const { school, today } = await readSchoolDay(sql, schoolId);
  const classes = await sql.query(
    `select id as class_id, (select counts from class_day_stat where (class_id, date) = (id, $2)
       and not ${closedOn('class.id', '$2')})
     from class where school_id = $1`,
    [schoolId, today],
  );
  const stats = classes.filter(({ classId }) => seesClass(caller, { schoolId, classId }));
  const classIds = stats.map(({ classId }) => classId);
  const registers = (await expectedRegisters(sql, school, today)).filter(({ classId }) =>
    classIds.includes(classId),
  );
  const rolls = await readRollsOwed(sql, school, registers, today);
  const notTaken = registers.filter(({ marked, enrolled }) => marked < enrolled);
  return {
    attendancePercent: summarise(addCounts(stats.map(({ counts }) => counts ?? {}))).percent,
    alerts: await measureAlerts(sql, schoolId, classIds, today),
    delayedSince: (await alertsDelayedSince(sql, schoolId))?.toISOString() ?? null,
    registers: { expected: registers.length, taken: registers.length - notTaken.length },
    smsIsOn: sql.paid.sms,
    whatsappIsOn: sql.paid.whatsapp,
    heldByCap: (await sql.em.findOne(PaidCount, { schoolId, date: today }))?.heldBack ?? 0,
    holds: await readHolds(sql, schoolId, classIds),
    registersNotTaken: notTaken.map(
      ({ classId, className, marked, enrolled, teachers, bellAt }) => ({
        ...{ classId, className, marked, enrolled, teachers },
        bellAt: bellAt.toISOString(),
        late: isLate(bellAt, sql.now),
      }),
    ),
    rollsNotTaken: rolls.map(
      ({ classId, rollCallId, name, dueAt, register: { className, teachers } }) => ({
        ...{ classId, className, rollCallId, name, teachers },
        dueAt: dueAt.toISOString(),
        late: isLate(dueAt, sql.now),
      }),
    ),
    gateFeed: runsSchool(caller, schoolId)
      ? await readGateFeed(
          sql,
          school,
          today,
          registers.map(({ classId }) => classId),
        )
      : null,
    unreachable: await readUnreachable(sql, schoolId, classIds, today),
    failedDeliveries: await readFailures(sql, caller, classIds),
  };
}

/** A family that nothing reaches counts against the figure. One whose issue ended first does not. */
async function measureAlerts(
  sql: Sql,
  schoolId: string,
  classIds: string[],
  today: string,
): Promise<Monitoring['alerts']> {
  const [measured] = await sql.query(
    `select count(*)::int as due, count(*) filter (where sent_at <= deadline)::int as on_time
     from (
       select min(d.sent_at) as sent_at, min(d.due_at) + interval '5 minutes' as deadline
       from issue i
       join enrolment e on e.id = i.enrolment_id
       join delivery d on d.issue_id = i.id and d.side = 'parent' and d.content->>'type' = 'alert'
       where i.school_id = $1 and i.date = $3 and e.class_id = any($2)
       group by i.id having bool_or(d.state <> 'withheld')) first_alert
     where sent_at is not null or deadline < $4`,
    [schoolId, classIds, today, sql.now],
  );
  return measured ?? { due: 0, onTime: 0 };
}

/** A hold whose absences have all been put right has nothing left to hold. */
async function readHolds(
  sql: Sql,
  schoolId: string,
  classIds: string[],
): Promise<Monitoring['holds']> {
  const holds = await sql.query(
    `select hold.id, hold.class_id, ${CLASS_NAME} as class_name, absent, ends_at
     from hold join class on class.id = hold.class_id
     where hold.school_id = $1 and hold.class_id = any($2) and ends_at > $3 and exists (
       select from issue i join enrolment e on e.id = i.enrolment_id
       where i.school_id = $1 and i.date = hold.date and e.class_id = hold.class_id
         and i.held_until > $3)
     order by ends_at`,
    [schoolId, classIds, sql.now],
  );
  return holds.map((hold) => ({ ...hold, endsAt: hold.endsAt.toISOString() }));
}

function readUnreachable(
  sql: Sql,
  schoolId: string,
  classIds: string[],
  today: string,
): Promise<Monitoring['unreachable']> {
  return sql.query(
    `select student.id as student_id, student.name, class.id as class_id, ${CLASS_NAME} as class_name,
       (select phone from reachable_contact where student_id = student.id and phone is not null
        order by kind desc, position limit 1) as phone
     from (
       -- The school's own record settles it for nearly everyone, and is far cheaper to read.
       select student_id, class_id from enrolment
       where class_id = any($1) and ${enrolledOn('enrolment', '$2')}
         and student_id not in (
           select student_id from student_contact
           where school_id = $6 and kind = 'guardian' and removed_at is null
             and student_id not in (select student_id from bar where school_id = $6) and (contact_id in (
             select id from contact where school_id = $6 and email is not null)) is true)
       offset 0) e
     join student on student.id = e.student_id
     join class on class.id = e.class_id
     where not exists (
         select from reachable_contact r
         where r.student_id = e.student_id and kind = 'guardian'
           and (address is not null or $3 and phone ~ $4 or $7 and choices->>'whatsapp' is distinct from 'false' and exists (
             select from unnest(array[r.phone, r.own_phone]) as own(number)
             join whatsapp_opt_in on number_hash = ${hashOfNumber('own.number')} and given_at is not null
             where r.account_id is null or ${isProven('own.number', 'r.account_id')})) offset 0)
     order by array_position($5, grade), section, student.name`,
    [classIds, today, sql.paid.sms, MOBILE.source, GRADES, schoolId, sql.paid.whatsapp],
  );
}

/** Messages to staff that stand for alerts, and belong to no one issue. */
const ABOUT_MANY: Notice['type'][] = [
  'summary',
  'summary-clear',
  'digest',
  'hold',
  'holds',
  'marks-disputed',
];

/** A teacher reads of no summary but their own, since it names pupils of other classes. */
async function readFailures(
  sql: Sql,
  caller: StaffCaller,
  classIds: string[],
): Promise<Monitoring['failedDeliveries']> {
  const rows = await sql.query(
    `select d.id, d.issue_id, student.name as student_name, d.recipient_name as recipient,
       d.state, d.channel, d.failures, d.hindrance, d.created_at, d.content
     from delivery d
     left join issue i on i.id = d.issue_id
     left join student on student.id = i.student_id
     left join enrolment e on e.id = i.enrolment_id
     where d.school_id = $1 and d.failures > 0 and d.state in ('queued', 'failed')
       and (e.class_id = any($2) or d.content->>'type' = any($4) and ($5 or d.account_id = $6))
       and d.created_at > $3::timestamptz - interval '24 hours'
     order by d.created_at desc, d.id limit 100`,
    [
      caller.schoolId,
      classIds,
      sql.now,
      ABOUT_MANY,
      runsSchool(caller, caller.schoolId),
      caller.accountId,
    ],
  );
  return rows.map(({ state, channel, failures, hindrance, createdAt, content, ...row }) => ({
    ...row,
    studentName: row.studentName ?? headline(content),
    at: createdAt.toISOString(),
    outcome: describeDelivery({ state, channel, failures, hindrance }),
  }));
}
