import type { Page } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { BusView, Rider, Rides } from '#contracts/school/buses';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { comingEnrolment } from '#core/school/roster/enrolment-sql';
import { GRADES } from '#domain/grades';
import { byBusName, type Direction } from '#domain/school/buses';
import type { Sql } from '#platform/sql';
import { readPage } from '../../http/paging.js';
import { notFound } from '../../http/problem.js';

const TODAY = '($2::timestamptz at time zone time_zone)::date';

/** `only` is null for every bus of the school. */
export async function listBuses(
  sql: Sql,
  schoolId: string,
  only: string[] | null,
): Promise<BusView[]> {
  const buses = await sql.query(
    `select bus.id, bus.name, usual_minutes,
       (select coalesce(json_agg(json_build_object('id', id, 'name', name) order by position), '[]')
        from bus_stop where bus_id = bus.id) as stops,
       (select coalesce(json_agg(json_build_object('id', a.id, 'name', a.name, 'role', staff.role) order by a.name), '[]')
        from bus_crew c join account a on a.id = c.account_id
        join staff on (staff.account_id, staff.school_id) = (c.account_id, c.school_id)
        where c.bus_id = bus.id) as crew,
       (select count(*)::int from student, ${comingEnrolment(TODAY)} e
        where student.id in (select student_id from bus_rider where bus_id = bus.id)) as "riders!"
     from bus join school on school.id = bus.school_id
     where bus.school_id = $1 and removed_at is null and ($3::uuid[] is null or bus.id = any($3))`,
    [schoolId, sql.now, only],
  );
  return buses.sort(byBusName);
}

export async function readBus(sql: Sql, schoolId: string, busId: string): Promise<BusView> {
  const [bus] = await listBuses(sql, schoolId, [busId]);
  if (!bus) throw notFound('Bus');
  return bus;
}

/** Gives each of those pupils' rides. */
export async function readRides(
  sql: Sql,
  studentIds: string[],
): Promise<(studentId: string) => Rides> {
  const rows = await sql.query(
    `select student_id, direction, r.bus_id, bus.name as bus, stop_id, bus_stop.name as stop
     from bus_rider r join bus on bus.id = r.bus_id left join bus_stop on bus_stop.id = stop_id
     where student_id = any($1)`,
    [studentIds],
  );
  const rides = new Map(
    rows.map(({ studentId, direction, ...ride }) => [`${studentId} ${direction}`, ride]),
  );
  return (studentId) => {
    const going = (direction: Direction) => rides.get(`${studentId} ${direction}`) ?? null;
    return { toSchool: going('to-school'), home: going('home') };
  };
}

export async function listRiders(
  sql: Sql,
  schoolId: string,
  query: Parsed<'GET /bus-riders', 'query'>,
): Promise<Page<Rider>> {
  const page = await readPage(
    sql,
    query,
    `select student.id as student_id, student.name, e.class_id as "class_id!", ${CLASS_NAME} as class_name, e.roll_no,
       jsonb_build_array(array_position($3, grade), section, student.name, student.id) as sort_key
     from student join school on school.id = student.school_id
     join ${comingEnrolment(TODAY)} e on true
     join class on class.id = e.class_id
     where student.school_id = $1
       and ($4::uuid is null or student.id in (select student_id from bus_rider where bus_id = $4))`,
    [schoolId, sql.now, GRADES, query.busId ?? null],
  );
  const ridesOf = await readRides(
    sql,
    page.items.map(({ studentId }) => studentId),
  );
  return { ...page, items: page.items.map((each) => ({ ...each, ...ridesOf(each.studentId) })) };
}
