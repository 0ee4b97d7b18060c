import { daysOf, isWithin, type Span, spansOf } from '#domain/calendar';
import { className } from '#domain/grades';
import { subjectPath } from '#domain/messages/subject-path';
import { headline, type SchoolNotice } from '#domain/notices';
import type { Closure, School, SchoolClass } from '#platform/entities/schools';
import { inLanguage } from '#platform/language';
import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { queueMail } from '#core/messages/queue-mail';
import { languagesOf, type Recipient } from '#core/messages/recipients';

/** One mail to each guardian's address, however many of their children it concerns. */
export async function tellFamilies(
  tx: Tx,
  school: School,
  { name, from, to, wholeSchool }: Span & Pick<Closure, 'name' | 'wholeSchool'>,
  classes: SchoolClass[],
  type: 'closure' | 'closure-cancelled',
): Promise<void> {
  const guardians = await tx.query<Recipient & { address: string; about: string[] }>(
    `select 'parent' as side, null as name, address, max(account_id::text) as account_id,
       min(contact_id::text) as contact_id, array_agg(student_id) as about
     from enrolment e join reachable_contact r using (student_id)
     where e.class_id = any($1) and e.first_day <= $3 and coalesce(e.last_day, 'infinity') >= $2
       and r.kind = 'guardian' and address is not null
     group by address`,
    [classes.map(({ id }) => id), from, to],
  );
  const which = wholeSchool ? null : classes.map(className).join(', ');
  const content: SchoolNotice = { type, school: school.name, name, from, to, classes: which };
  await queueMail(
    tx,
    guardians.map(({ address, about }) => ({ address, content, about: about.slice(0, 1) })),
    { job: 'bulk-message', schoolId: school.id },
  );

  const parents = guardians.filter(({ accountId }) => accountId);
  const languages = await languagesOf(tx, school.id, parents);
  const notifications = await tx.query<{ id: string }>(
    `insert into notification (id, school_id, account_id, type, text, path, created_at)
     select gen_random_uuid(), $1, unnest($2::uuid[]), 'notice', unnest($3::text[]), unnest($5::text[]), $4 returning id`,
    [
      school.id,
      parents.map(({ accountId }) => accountId),
      languages.map((language) => inLanguage(language, () => headline(content))),
      tx.now,
      parents.map(({ about }) => subjectPath(content, { about })),
    ],
  );
  announce(tx, school.id, { notificationIds: notifications.map(({ id }) => id) });
}

/** Only of the days and classes that really open: another closure may still cover some. */
export async function tellOfReopening(
  tx: Tx,
  school: School,
  closure: Closure,
  classes: SchoolClass[],
  today: string,
): Promise<void> {
  const others = await tx.query<{ classId: string; from: string; to: string }>(
    'select class_id, first_day as "from", last_day as "to" from class_closure where class_id = any($1) and closure_id <> $2',
    [classes.map(({ id }) => id), closure.id],
  );
  const days = daysOf({ from: closure.firstDay, to: closure.lastDay }).filter(
    (day) => day >= today,
  );
  const openings = classes.flatMap((schoolClass) => {
    const open = days.filter(
      (day) => !others.some((other) => other.classId === schoolClass.id && isWithin(day, other)),
    );
    return spansOf(open).map((span) => ({ schoolClass, ...span }));
  });
  for (const [span, alike] of Map.groupBy(openings, ({ from, to }) => `${from} ${to}`)) {
    const [from = '', to = ''] = span.split(' ');
    const wholeSchool = closure.wholeSchool && alike.length === classes.length;
    const reopened = alike.map(({ schoolClass }) => schoolClass);
    await tellFamilies(
      tx,
      school,
      { name: closure.name, from, to, wholeSchool },
      reopened,
      'closure-cancelled',
    );
  }
}
