import type { Rides } from '#contracts/school/buses';
import type { StudentView } from '#contracts/school/roster';
import { className } from '#domain/grades';
import type { Row, Sql } from '#platform/sql';
import { readYears } from '#core/school/calendar/years';
import { withoutBarredPupils } from '../../http/barred-staff.js';
import type { StaffCaller } from '../../http/caller.js';
import { listStudents } from './roster.queries.js';
import { readSchoolDay } from '../settings/find-school.js';
import type { Column, Listing } from '../../files/download.js';
import { runsSchool } from '../../http/access.policy.js';
import { readRides } from '../buses/buses.queries.js';
import { LINE_MARK } from '../import/read-notes.js';

/** One page that holds any school. */
const EVERYONE = 1_000_000;

/** Only a pupil who joined after the academic year began, on $2, has `joined_on`. Notes need $3. */
const DETAILS = `select id, pen, address,
    (select min(first_day) from enrolment where student_id = student.id
     having min(first_day) > $2) as joined_on, medical_note, custody_note
  from student left join pupil_safety on student_id = id and $3 where id = any($1)`;

type Pupil = StudentView & Partial<Row<typeof DETAILS>> & Rides & { shift?: string };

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

const inOneLine = (note?: string | null): string | undefined =>
  note?.replaceAll(/\s*\n\s*/g, LINE_MARK);

/** For the direction in which a rider takes no bus. */
const OWN_WAY = 'Self';

/** Each is left out if no pupil has a value in it. */
const SPARSE: Column<Pupil>[] = [
  { header: 'Shift', width: 12, value: (pupil) => pupil.shift },
  { header: 'Bus', width: 14, value: ({ toSchool, home }) => toSchool?.bus ?? (home && OWN_WAY) },
  { header: 'Stop', width: 24, value: ({ toSchool }) => toSchool?.stop },
  {
    header: 'Home Bus',
    width: 14,
    value: ({ toSchool, home }) =>
      home?.busId === toSchool?.busId ? null : (home?.bus ?? OWN_WAY),
  },
  {
    header: 'Home Stop',
    width: 24,
    value: ({ toSchool, home }) => (home?.stop === toSchool?.stop ? null : home?.stop),
  },
  { header: 'Medical Note', width: 40, value: (pupil) => inOneLine(pupil.medicalNote) },
  { header: 'Custody Note', width: 40, value: (pupil) => inOneLine(pupil.custodyNote) },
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
  const all = await listStudents(sql, caller, { classId, left: false, limit: EVERYONE });
  const items = withoutBarredPupils(caller, all.items);
  const { school, today } = await readSchoolDay(sql, caller.schoolId);
  const year = (await readYears(sql, school)).spanOn(today);
  const details = await sql.query(DETAILS, [
    items.map(({ id }) => id),
    year.from,
    runsSchool(caller, caller.schoolId),
  ]);
  const shifts = await sql.query(
    'select class_id, name from class_shift c join shift on shift.id = shift_id where c.school_id = $1',
    [caller.schoolId],
  );
  const shiftOf = new Map(shifts.map((each) => [each.classId, each.name]));
  const byId = new Map(details.map((each) => [each.id, each]));
  const ridesOf = await readRides(sql, [...byId.keys()]);
  const pupils = items.map((pupil) => ({
    ...pupil,
    ...ridesOf(pupil.id),
    ...byId.get(pupil.id),
    shift: shiftOf.get(pupil.classId),
  }));
  const guardianCount = items.reduce((most, { guardians }) => Math.max(most, guardians.length), 2);
  return {
    name: `roster ${classId && items[0] ? className(items[0]) : ''} ${today}`,
    sheet: 'Roster',
    columns: [
      ...COLUMNS,
      ...Array.from({ length: guardianCount }, (_, index) => guardianColumns(index)).flat(),
      ...SPARSE.filter((column) => pupils.some((pupil) => column.value(pupil))),
    ],
    items: pupils,
  };
}
