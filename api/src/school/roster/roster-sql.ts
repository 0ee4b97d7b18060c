/** SQL for the guardians of `student` who are not barred, in calling order. */
export const GUARDIANS_OF_STUDENT = `(
  select coalesce(
    json_agg(json_build_object('name', c.name, 'phone', c.phone, 'email', c.email) order by sc.position),
    '[]')
  from student_contact sc join contact c on c.id = sc.contact_id
  where sc.student_id = student.id and sc.kind = 'guardian' and sc.removed_at is null
    and not exists (select from bar where (bar.student_id, bar.contact_id) = (student.id, c.id)))`;

/** SQL to order `student` in enrolment `e`. Roll numbers are text, and 2 comes before 10. */
export const BY_ROLL_NUMBER = `length(e.roll_no), e.roll_no, student.name, student.id`;
