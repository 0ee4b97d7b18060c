import { addDays } from '#domain/days';
import { className } from '#domain/grades';
import type { ClosureNotice } from '#domain/messages/notices';
import { daysOf, isWithin, type Span, spansOf } from '#domain/school/calendar';
import type { Closure, School, SchoolClass } from '#platform/entities/schools';
import type { Sql, Tx } from '#platform/sql';
import type { Recipient } from '#core/messages/delivery/recipients';
import { routesTo } from '#core/messages/delivery/routes';
import { sendNotice } from '#core/messages/delivery/send-notice';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { enrolledDuring } from '#core/school/roster/enrolment-sql';

/** Days on which some classes close, or open after all. */
export interface News extends Span {
  type: ClosureNotice['type'];
  classes: SchoolClass[];
  wholeSchool: boolean;
}

/** A guardian of one pupil. `pupil` is the name with the class. */
type Guardian = Recipient & { studentId: string; pupil: string };
type Reader = Recipient & { children: Map<string, string> };

/** Sending in batches lets other requests run in between. */
const PEOPLE_AT_ONCE = 200;

/**
 * One message to each address, however many children it concerns. An SMS costs money, so it goes
 * to everyone only about today or tomorrow, and otherwise to those whom nothing else reaches.
 */
export async function tellFamilies(
  tx: Tx,
  { school, today }: { school: School; today: string },
  { id: closureId, name }: Closure,
  { type, from, to, classes, wholeSchool }: News,
): Promise<void> {
  const guardians = await tx.query(
    `select 'parent' as side, r.name, r.address, account_id, contact_id, phone, own_phone, devices, choices,
       student_id, student.name || ' (' || ${CLASS_NAME} || ')' as pupil
     from expected_enrolment e join reachable_contact r using (student_id)
     join student on student.id = student_id join class on class.id = e.class_id
     where e.school_id = $1 and e.class_id = any($2) and r.kind = 'guardian'
       and ${enrolledDuring('e', '$3', '$4')}
     order by student.name, student_id, position`,
    [school.id, classes.map(({ id }) => id), from > today ? from : today, to],
  );
  const named = wholeSchool ? null : classes.map(className).join(', ');
  const notice = { type, closureId, school: school.name, name, from, to, classes: named };
  const readers = readersAmong(tx, guardians, notice, from <= addDays(today, 1));

  const childrenOf = (reader: Recipient): Map<string, string> => (reader as Reader).children;
  // An account's addresses stay in one batch, so that it gets one notification.
  const people = [...Map.groupBy(readers, (reader) => reader.accountId ?? reader).values()];
  for (let start = 0; start < people.length; start += PEOPLE_AT_ONCE) {
    await sendNotice(
      tx,
      { schoolId: school.id, approved: true, about: (reader) => [...childrenOf(reader).keys()] },
      people.slice(start, start + PEOPLE_AT_ONCE).flat(),
      (reader) => (wholeSchool ? notice : { ...notice, pupils: [...childrenOf(reader).values()] }),
    );
  }
}

/** A reader for each address and each account, with only the children whose guardian is there. */
function readersAmong(
  sql: Sql,
  guardians: Guardian[],
  notice: ClosureNotice,
  isSoon: boolean,
): Reader[] {
  const readers = new Map<string, Reader>();
  for (const { studentId, pupil, ...guardian } of guardians) {
    const { side, name, contactId, choices, accountId, devices } = guardian;
    const add = (key: string, where: Partial<Recipient>): void => {
      const reader = readers.get(key) ?? {
        ...{ side, name, contactId, choices, accountId, address: null, ...where },
        children: new Map<string, string>(),
      };
      reader.children.set(studentId, pupil);
      readers.set(key, reader);
    };
    const routes = routesTo(sql, guardian, notice);
    const needsSms = isSoon || routes.every(({ channel }) => channel === 'sms');
    if (accountId) add(accountId, { devices });
    for (const { channel, address } of routes) {
      if (channel === 'mail') add(address, { address });
      if (channel === 'sms' && needsSms) add(address, { phone: address });
    }
  }
  return [...readers.values()];
}

/** The days from today, and the classes, that really open: another closure may still cover some. */
export async function openingsOf(
  sql: Sql,
  closure: Closure,
  classes: SchoolClass[],
  reopened: Span,
  today: string,
): Promise<News[]> {
  const others = await sql.query(
    'select class_id, first_day as "from", last_day as "to" from class_closure where class_id = any($1) and closure_id <> $2',
    [classes.map(({ id }) => id), closure.id],
  );
  const days = daysOf(reopened).filter((day) => day >= today);
  const bySpan = new Map<string, Span & { classes: SchoolClass[] }>();
  for (const schoolClass of classes) {
    const closed = others.filter(({ classId }) => classId === schoolClass.id);
    for (const span of spansOf(days.filter((day) => !closed.some((each) => isWithin(day, each))))) {
      const key = `${span.from} ${span.to}`;
      bySpan.set(key, { ...span, classes: [...(bySpan.get(key)?.classes ?? []), schoolClass] });
    }
  }
  return [...bySpan.values()].map((opening) => ({
    ...opening,
    type: 'closure-cancelled',
    wholeSchool: closure.wholeSchool && opening.classes.length === classes.length,
  }));
}
