import { addDays } from '#domain/days';
import { isTextChannel } from '#domain/messages/channels';
import type { Notice } from '#domain/messages/notices';
import { templateOf } from '#domain/messages/templates/templates';
import type { Sql } from '#platform/sql';
import type { Recipient } from '../../messages/delivery/recipients.js';
import { addressesOf, type Route, routesTo, withOptIns } from '../../messages/delivery/routes.js';
import { CLASS_NAME } from '../roster/class-name-sql.js';
import { factsOf, type Outline } from './facts.js';

/** A guardian of one pupil. `pupil` is the name with the class. */
export type Guardian = Recipient & {
  studentId: string;
  pupil: string;
  /** Where the circular would go now. */
  routes: Route[];
};

/** One address or account, with only the children whose guardian is there. */
export type Reader = Recipient & { key: string; isRung?: boolean; children: Map<string, string> };

/** Which channels a circular takes depends on neither its words nor its reader. */
export function sampleOf(circular: Outline): Notice {
  return factsOf({ ...circular, id: '', round: 1 }, { name: '' }, { language: 'en' });
}

export function paidChannelsOf({ paid }: Sql, circular: Outline): ('whatsapp' | 'sms')[] {
  return (['whatsapp', 'sms'] as const).filter((channel) =>
    paid.templates[channel].includes(templateOf(sampleOf(circular), channel)?.name ?? ''),
  );
}

/** The guardians, less barred adults, of those pupils who have not left. */
export async function readGuardians(
  sql: Sql,
  circular: Outline,
  studentIds: string[],
  today: string,
): Promise<Guardian[]> {
  const { closure } = circular;
  const found = await sql.queryUnprepared(
    `select 'parent' as side, r.name, r.address, account_id, contact_id, phone, own_phone, devices, choices,
       student.id as student_id, student.name || ' (' || ${CLASS_NAME} || ')' as pupil
     from (
       select distinct on (student_id) student_id, class_id from expected_enrolment
       where student_id = any($1) and coalesce(last_day, 'infinity') >= $2 order by student_id, first_day) e
     join student on student.id = e.student_id join class on class.id = e.class_id
     join reachable_contact r on r.student_id = student.id and r.kind = 'guardian'
     order by student.name, student.id, position`,
    [studentIds, closure && closure.from > today ? closure.from : today],
  );
  const sample = sampleOf(circular);
  // A holiday that is still some days off is worth a paid message only where nothing else reaches.
  const isFarOff = closure && closure.from > addDays(today, 1);
  // A call is the only alert that a family with no mobile gets, so a rehearsal tries it.
  const rings = circular.kind === 'rehearsal' && sql.paid.voice;
  const withMobile = new Set(
    found.flatMap((each) => (addressesOf(each).sms.length > 0 ? each.studentId : [])),
  );
  return (await withOptIns(sql, found)).map((guardian) => {
    const routes = routesTo(sql, guardian, sample);
    if (rings && guardian.phone && !withMobile.has(guardian.studentId))
      routes.push({ channel: 'voice', address: guardian.phone });
    const free = routes.filter(({ channel }) => !isTextChannel(channel));
    return { ...guardian, routes: isFarOff && free.length > 0 ? free : routes };
  });
}

/** The pupils for whom some message can go. */
export function reachableAmong(guardians: Guardian[]): Set<string> {
  return new Set(
    guardians.flatMap(({ studentId, routes }) => (routes.length > 0 ? studentId : [])),
  );
}

/** One reader for each address and each account, however many pupils or contacts share it. */
export function readersAmong(guardians: Guardian[]): Reader[] {
  const readers = new Map<string, Reader>();
  for (const { studentId, pupil, routes, devices, ...guardian } of guardians) {
    const { side, name, contactId, choices, accountId } = guardian;
    const add = (key: string, where: Partial<Reader>): void => {
      const reader = readers.get(key) ?? {
        ...{ key, side, name, contactId, choices, accountId, address: null, ...where },
        children: new Map<string, string>(),
      };
      reader.children.set(studentId, pupil);
      readers.set(key, reader);
    };
    // The account comes first, so that its bell names no child but its own.
    if (accountId) add(accountId, { devices });
    for (const { channel, address } of routes) {
      if (channel === 'mail') add(address, { address });
      if (isTextChannel(channel)) add(address, { phone: address });
      if (channel === 'voice') add(address, { isRung: true });
    }
  }
  return [...readers.values()];
}
