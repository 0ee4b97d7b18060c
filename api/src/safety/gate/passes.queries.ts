import type { Page, PageQuery } from '#contracts/fields';
import type { PassView, PupilPasses } from '#contracts/safety/passes';
import { readCustody } from '#core/school/custody/read-custody';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { currentEnrolment, enrolledOn } from '#core/school/roster/enrolment-sql';
import { addDays } from '#domain/days';
import { isOpen, type PassStatus, statusOf } from '#domain/safety/pass';
import type { Row, Sql } from '#platform/sql';
import { runsSchool } from '../../http/access.policy.js';
import type { Caller, StaffCaller } from '../../http/caller.js';
import { mapPage, readPage } from '../../http/paging.js';
import { notFound } from '../../http/problem.js';
import type { Pupil } from '../../school/access/find-pupil.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { readGateUse } from '../../school/settings/school.queries.js';

const DAYS_SHOWN_BACK = 7;

/** SQL: the accounts that are linked to the pupil of pass `p` through a contact. */
const linkedThrough = <Contact extends string>(contact: Contact) =>
  `array(select account_id from guardian_link
    where student_id = p.student_id and contact_id = ${contact} and status = 'active')` as const;

/** SQL: whether custody, as it is now, still allows pass `p`. */
const STANDS = `(${enrolledOn('e', 'p.date')}
  and exists (select from custody_adult a
    where a.student_id = p.student_id and a.id = p.collector_id and a.standing <> 'barred')
  and exists (select from custody_adult a
    where a.student_id = p.student_id and a.id = p.holder_id and a.standing = 'guardian')
  and (p.by_office or coalesce(p.asked_by = any(${linkedThrough('p.holder_id')}), false)))` as const;

const COLUMNS = `p.id, p.school_id, p.student_id, student.name as student_name, e.class_id,
  ${CLASS_NAME} as class_name, p.date, p.time, p.collector_id, p.collector_name, p.reason, p.holder_id,
  p.asker_name, p.status, p.code, p.answer, p.used_at, ${STANDS} as "stands!",
  ${linkedThrough('p.holder_id')} as holders, ${linkedThrough('p.collector_id')} as collectors` as const;

const TABLES = `gate_pass p join student on student.id = p.student_id
  join ${currentEnrolment('p.date')} e on true join class on class.id = e.class_id` as const;

const PASSES = `select ${COLUMNS} from ${TABLES}` as const;
const BY_ID = `${PASSES} where p.id = $1` as const;
type PassRow = Row<typeof BY_ID>;

/** A pass with the status that it has now. */
export type Pass = Omit<PassRow, 'status'> & { status: PassStatus };

const asItStands = (row: PassRow, today: string): Pass => ({
  ...row,
  status: statusOf(row, today),
});

export async function readPass(sql: Sql, id: string): Promise<Pass> {
  const [row] = await sql.query(BY_ID, [id]);
  if (!row) throw notFound('Pass');
  return asItStands(row, (await readSchoolDay(sql, row.schoolId)).today);
}

/** The school's passes of that day, or one pupil's, by the time at which they leave. */
export async function readTodaysPasses(
  sql: Sql,
  schoolId: string,
  today: string,
  studentId: string | null = null,
): Promise<Pass[]> {
  const rows = await sql.query(
    `${PASSES} where p.school_id = $1 and p.date = $2 and ($3::uuid is null or p.student_id = $3)
     order by p.time, student.name`,
    [schoolId, today, studentId],
  );
  return rows.map((row) => asItStands(row, today));
}

/** A member of staff is a pass's holder or collector only while acting as a parent. */
const isAmong = ({ role, accountId }: Caller, parents: string[]): boolean =>
  !role && parents.includes(accountId);

export function mayCancel(caller: Caller, { schoolId, holders }: Pass): boolean {
  return runsSchool(caller, schoolId) || isAmong(caller, holders);
}

export function presentPass(caller: Caller, pass: Pass): PassView {
  const { id, studentId, studentName, className, date, time, status, answer } = pass;
  const { collectorId, collectorName, reason, askerName: askedBy } = pass;
  const isOwn = mayCancel(caller, pass);
  const readsCode = isOwn || isAmong(caller, pass.collectors);
  return {
    ...{ id, studentId, studentName, className, date, time, status, answer },
    ...{ collectorId, collectorName, reason, askedBy },
    usedAt: pass.usedAt?.toISOString() ?? null,
    code: status === 'approved' && readsCode ? pass.code : null,
    mayCancel: isOwn && isOpen(status),
  };
}

export async function readPupilPasses(
  sql: Sql,
  caller: Caller,
  { student, today }: Pupil,
): Promise<PupilPasses> {
  const rows = await sql.query(
    `${PASSES} where p.student_id = $1 and p.date >= $2 order by p.date desc, p.created_at desc`,
    [student.id, addDays(today, -DAYS_SHOWN_BACK)],
  );
  const adults = (await readCustody(sql, [student.id])).get(student.id)?.adults ?? [];
  return {
    usesGate: (await readGateUse(sql, student.schoolId)).usesGate,
    collectors: adults.filter(({ standing }) => standing !== 'barred'),
    items: rows.map((row) => presentPass(caller, asItStands(row, today))),
  };
}

export async function listPasses(
  sql: Sql,
  caller: StaffCaller,
  query: PageQuery,
): Promise<Page<PassView>> {
  const { today } = await readSchoolDay(sql, caller.schoolId);
  const page = await readPage(
    sql,
    query,
    `select ${COLUMNS},
       jsonb_build_array(p.status <> 'asked', p.date, p.time, p.id) as sort_key
     from ${TABLES} where p.school_id = $1 and p.date >= $2`,
    [caller.schoolId, today],
  );
  return mapPage(page, (row) => presentPass(caller, asItStands(row, today)));
}
