import type { StudentView } from '#contracts/school/roster';
import { className } from '#domain/grades';
import type { Row, Sql } from '#platform/sql';
import { readYears } from '#core/school/calendar/years';
import type { StaffCaller } from '../../http/caller.js';
import { listStudents } from './roster.queries.js';
import { readSchoolDay } from '../settings/find-school.js';
import type { Column, Listing } from '../../files/download.js';

/** One page that holds any school. */
const EVERYONE = 1_000_000;

/** Only a pupil who joined after the academic year began, on $2, has `joined_on`. */
const DETAILS = `select id, pen, address,
    (select min(first_day) from enrolment where student_id = student.id
     having min(first_day) > $2) as joined_on
  from student where id = any($1)`;

type Pupil = StudentView & Partial<Row<typeof DETAILS>>;

/** The headers are ones that the import recognises. */
const COLUMNS: Column<Pupil>[] = [
  { header: 'Admission No', width: 20, value: (pupil) => pupil.admissionNo },
  { header: 'PEN', width: 14, value: (pupil) => pupil.pen },
  { header: 'Name', width: 26, value: (pupil) => pupil.name },
  { header: 'Class', width: 9, value: (pupil) => pupil.grade },
  { header: 'Section', width: 9, value: (pupil) => pupil.section },
  { header: 'Roll No', width: 9, value: (pupil) => pupil.rollNo },
  { header: 'Date of Birth', width: 13, isDate: true, value: (pupil) => pupil.dateOfBirth },
  { header: 'Joined On', width: 13, isDate: true, value: (pupil) => pupil.joinedOn },
  { header: 'Address', width: 36, value: (pupil) => pupil.address },
];

function guardianColumns(index: number): Column<Pupil>[] {
  const whose = index === 0 ? 'Guardian' : `Guardian ${index + 1}`;
  return [
    { header: `${whose} Name`, width: 24, value: ({ guardians }) => guardians[index]?.name },
    { header: `${whose} Phone`, width: 17, value: ({ guardians }) => guardians[index]?.phone },
    { header: `${whose} Email`, width: 30, value: ({ guardians }) => guardians[index]?.email },
  ];
}

/** Built on the roster's own list, so that a file never holds a pupil whom the screen would not. */
export async function listRoster(
  sql: Sql,
  caller: StaffCaller,
  classId?: string,
): Promise<Listing<Pupil>> {
  const { items } = await listStudents(sql, caller, { classId, left: false, limit: EVERYONE });
  const { school, today } = await readSchoolDay(sql, caller.schoolId);
  const year = (await readYears(sql, school)).spanOn(today);
  const details = await sql.query(DETAILS, [items.map(({ id }) => id), year.from]);
  const byId = new Map(details.map((each) => [each.id, each]));
  const guardianCount = items.reduce((most, { guardians }) => Math.max(most, guardians.length), 2);
  return {
    name: `roster ${classId && items[0] ? className(items[0]) : ''} ${today}`,
    sheet: 'Roster',
    columns: [
      ...COLUMNS,
      ...Array.from({ length: guardianCount }, (_, index) => guardianColumns(index)).flat(),
    ],
    items: items.map((pupil) => ({ ...pupil, ...byId.get(pupil.id) })),
  };
}
