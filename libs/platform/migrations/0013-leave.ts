import { Migration } from '@mikro-orm/migrations';

const SQL = `
alter table leave_note add declined_at timestamptz, add decline_reason text;
create index on leave_note (school_id, last_day);

alter table mark_history drop constraint mark_history_action_check,
  add constraint mark_history_action_check
    check (action in ('marked', 'unlocked', 'withdrawn', 'lifted', 'disputed'));

-- One member of staff did not see a pupil whom another had already marked as at school.
create table mark_dispute (
  school_id uuid not null,
  student_id uuid not null,
  date date not null,
  raised_by uuid not null,
  status text not null check (status in ('absent', 'leave')),
  raised_at timestamptz not null,
  due_at timestamptz,
  settled_at timestamptz,
  primary key (student_id, date, raised_by),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on mark_dispute (school_id) where settled_at is null;

-- A school mark that has a leave_note_id is planned leave: nobody has looked for the child yet.
-- 0.1.0 stored it locked, like any other. Where an issue rests on one, it stays an ordinary mark.
update mark m set leave_note_id = null
where side = 'school' and leave_note_id is not null
  and exists (select from issue i where (i.student_id, i.date) = (m.student_id, m.date));

-- So it does on a day whose register was taken. On the other days the register will decide.
with planned_day as (
  select distinct e.class_id, m.date from mark m join enrolment e on e.id = m.enrolment_id
  where m.side = 'school' and m.leave_note_id is not null),
register as (
  select d.class_id, d.date, bool_and(m.status is not null) and bool_or(
      m.leave_note_id is null and (m.marked_at at time zone school.time_zone)::date >= d.date) as taken
  from planned_day d
  join enrolment e on e.class_id = d.class_id and d.date between e.first_day and coalesce(e.last_day, 'infinity')
  join school on school.id = e.school_id
  left join mark m on (m.student_id, m.date, m.side) = (e.student_id, d.date, 'school')
  group by d.class_id, d.date)
update mark m set locked = m.locked and r.taken is true,
  leave_note_id = case when r.taken is not true then m.leave_note_id end
from enrolment e, planned_day d left join register r using (class_id, date)
where m.side = 'school' and m.leave_note_id is not null
  and e.id = m.enrolment_id and (d.class_id, d.date) = (e.class_id, m.date);

-- A class's day that holds planned leave and nothing else has no figures yet.
update class_day_stat s set counts = '{}'
where counts ? 'leave' and counts - 'leave' = '{}' and not exists (
  select from enrolment e join mark m on (m.student_id, m.date, m.side) = (e.student_id, s.date, 'school')
  where e.class_id = s.class_id and s.date between e.first_day and coalesce(e.last_day, 'infinity')
    and m.leave_note_id is null);

-- The family has said that the child is coming, and the worker has not compared the marks yet.
with lifted as (
  delete from mark m using mark parent
  where m.side = 'school' and m.leave_note_id is not null
    and (parent.student_id, parent.date, parent.side) = (m.student_id, m.date, 'parent')
    and parent.status <> 'absent'
  returning m.*, parent.marked_by as lifted_by, parent.marked_at as lifted_at),
kept as (
  insert into mark_history (school_id, student_id, date, side, status, action, marked_by, marked_at, reason)
  select school_id, student_id, date, side, status, 'marked', marked_by, marked_at, reason from lifted
  union all
  select school_id, student_id, date, side, status, 'lifted', lifted_by, lifted_at, null from lifted)
insert into outbox (school_id, job, queue, payload, due_at, run_at)
select l.school_id, 'recount', 'bulk',
  jsonb_build_object('classId', e.class_id, 'from', l.date, 'to', l.date), lifted_at, lifted_at
from lifted l join enrolment e on e.id = l.enrolment_id;
`;

export class Leave extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
