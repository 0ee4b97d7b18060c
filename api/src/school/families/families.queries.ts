import type { Page, PageQuery } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type {
  Child,
  ContactView,
  GuardianLinkView,
  UnlinkedPupil,
} from '#contracts/school/families';
import { GRADES } from '#domain/grades';
import { t } from '#domain/language';
import type { Sql } from '#platform/sql';
import { comingEnrolment, currentEnrolment } from '#core/school/roster/enrolment-sql';
import { USES_GATE } from '#core/school/settings/gate-sql';
import { earliestFirst, latestFirst, mapPage, readPage } from '../../http/paging.js';
import { cautionFor } from '../bars/link-checks.js';
import { GUARDIANS_OF_STUDENT } from '../roster/roster-sql.js';
import { readSchoolDay } from '../settings/find-school.js';
import { candidatesFor } from './candidates.js';

export async function listChildren(
  sql: Sql,
  accountId: string,
  query: PageQuery,
): Promise<Page<Child>> {
  const page = await readPage(
    sql,
    query,
    `select student.id, coalesce(student.name, l.typed_name) as name, l.status as link,
      school.name as school_name, school.phone as school_phone, ${USES_GATE} as "uses_gate!",
       jsonb_build_array(${earliestFirst('l.created_at')}, l.id) as sort_key
     from guardian_link l
      join school on school.id = l.school_id
      left join student on student.id = l.student_id and l.status = 'active'
     where l.account_id = $1 and l.status in ('pending', 'active')`,
    [accountId],
  );
  return mapPage(page, (child) => ({ ...child, name: child.name || t('Your child') }));
}

export async function listLinks(
  sql: Sql,
  schoolId: string,
  query: Parsed<'GET /guardian-links', 'query'>,
): Promise<Page<GuardianLinkView>> {
  const { today } = await readSchoolDay(sql, schoolId);
  const page = await readPage(
    sql,
    query,
    `select l.id, l.status, l.student_id, l.created_at, class.id as class_id, grade, section,
      coalesce(student.name, l.typed_name) as child_name,
      json_build_object('name', a.name, 'email', a.email, 'phone', a.phone, 'mobile', a.mobile) as parent,
      a.id as account_id, a.unproven,
       jsonb_build_array(l.status = 'active', ${latestFirst('l.created_at')}, l.id) as sort_key
     from guardian_link l
      join account a on a.id = l.account_id and a.email_confirmed_at is not null
      left join student on student.id = l.student_id
      left join ${currentEnrolment('$3::date')} e on true
      join class on class.id = coalesce(e.class_id, l.typed_class_id)
     where l.school_id = $1 and l.status in ('pending', 'active') and l.status = coalesce($2, l.status)`,
    [schoolId, query.status, today],
  );
  const items: GuardianLinkView[] = [];
  for (const { classId, createdAt, accountId, unproven, ...link } of page.items) {
    const request = { studentId: link.studentId, typedClassId: classId, typedName: link.childName };
    const pupils = link.status === 'pending' ? await candidatesFor(sql, request) : [];
    const parent = { ...link.parent, id: accountId, unproven };
    const candidates = [];
    for (const pupil of pupils)
      candidates.push({ ...pupil, caution: await cautionFor(sql, parent, pupil.id) });
    const requestedAt = createdAt.toISOString();
    items.push({ ...link, emailProven: !unproven, requestedAt, candidates });
  }
  return { ...page, items };
}

export function readContacts(sql: Sql, studentId: string): Promise<ContactView[]> {
  return sql.query(
    `select c.id, c.name, c.phone, c.email, c.language, sc.kind,
       exists (
         select from guardian_link l
         where l.student_id = $1 and l.contact_id = c.id and l.status = 'active') as linked,
       exists (
         select from guardian_link l
         where l.student_id = $1 and l.mobile = c.phone and l.status = 'active') as linked_by_mobile,
       exists (select from bar where (bar.student_id, bar.contact_id) = ($1, c.id)) as barred,
       array(
         select student.name from student_contact other join student on student.id = other.student_id
         where other.contact_id = c.id and other.student_id <> $1 and other.removed_at is null) as siblings
     from student_contact sc join contact c on c.id = sc.contact_id
     where sc.student_id = $1 and sc.removed_at is null order by sc.position`,
    [studentId],
  );
}

/** The pupils, now or soon, to whom no parent is linked. */
export function listUnlinked(
  sql: Sql,
  schoolId: string,
  query: PageQuery,
): Promise<Page<UnlinkedPupil>> {
  const isOut = 'select from invitation where student_id = student.id and expires_at > $2';
  return readPage(
    sql,
    query,
    `select student.id, student.name, grade, section, ${GUARDIANS_OF_STUDENT} as guardians,
      exists (${isOut} and email is not null) as mailed, exists (${isOut} and email is null) as has_slip,
       jsonb_build_array(array_position($3, grade), section, student.name, student.id) as sort_key
     from student join school on school.id = student.school_id
      join ${comingEnrolment('($2::timestamptz at time zone time_zone)::date')} e on true
      join class on class.id = e.class_id
     where student.school_id = $1
      and not exists (select from guardian_link where student_id = student.id and status = 'active')`,
    [schoolId, sql.now, GRADES],
  );
}
