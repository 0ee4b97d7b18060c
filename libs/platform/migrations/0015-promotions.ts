import { Migration } from '@mikro-orm/migrations';

const TABLES = `
-- By class id. A transfer on an enrolment's first day rewrites the row, and can still be undone.
alter table enrolment add former_roll_nos jsonb;

-- What promoted_on was before the latest promotion, and is again if that is taken back.
alter table student add formerly_promoted_on date;

-- What a section was called, up to a day.
create table former_section (
  school_id uuid not null,
  class_id uuid not null,
  last_day date not null,
  section text not null,
  primary key (class_id, last_day),
  foreign key (school_id, class_id) references class (school_id, id) on delete cascade
);

-- A school's latest promotion. Until started_at it is a plan, and no enrolment shows it.
create table promotion (
  school_id uuid primary key references school,
  first_day date not null,
  started_at timestamptz
);

-- Where the plan sends a class. Without to_class_id, the class leaves the school.
create table promotion_class (
  school_id uuid not null references promotion on delete cascade,
  class_id uuid primary key,
  to_class_id uuid,
  foreign key (school_id, class_id) references class (school_id, id) on delete cascade,
  constraint promotion_destination foreign key (school_id, to_class_id) references class (school_id, id)
);
create index on promotion_class (school_id);

-- Pupils who do not go with their class.
create table promotion_pupil (
  school_id uuid not null references promotion on delete cascade,
  student_id uuid primary key,
  outcome text not null check (outcome in ('hold', 'leave')),
  foreign key (school_id, student_id) references student (school_id, id) on delete cascade
);
create index on promotion_pupil (school_id);

-- Enrolments as they will be once a waiting promotion has started, for what is booked past its day.
create view expected_enrolment as
  select e.school_id, e.student_id, e.class_id, e.first_day, least(e.last_day, p.first_day - 1) as last_day
  from enrolment e
  left join promotion p on p.school_id = e.school_id and p.started_at is null and e.first_day < p.first_day
  union all
  select p.school_id, e.student_id,
    case when own.outcome = 'hold' then e.class_id else coalesce(c.to_class_id, e.class_id) end,
    p.first_day, e.last_day
  from promotion p
  join class on class.school_id = p.school_id
  join enrolment e on e.class_id = class.id
    and e.first_day < p.first_day and coalesce(e.last_day, 'infinity') >= p.first_day
  left join promotion_class c on c.class_id = e.class_id
  left join promotion_pupil own on own.student_id = e.student_id
  where p.started_at is null
    and coalesce(own.outcome = 'hold', c.class_id is null or c.to_class_id is not null);

create or replace view exam_pupil as
  select exam.id as exam_id, e.student_id
  from exam join expected_enrolment e on (e.school_id, e.class_id) = (exam.school_id, exam.class_id)
    and exam.date between e.first_day and coalesce(e.last_day, 'infinity')
  union
  select exam_id, student_id from score;
`;

// Release 0.1.0 wrote a booked promotion into the enrolments. This reads the plan back out of them.
const PLANS = `
insert into promotion (school_id, first_day)
  select id, promoted_on from school where promoted_on > (now() at time zone time_zone)::date;

create temporary table booked as
  select p.school_id, p.first_day, student.id as student_id, student.last_day_before_promotion,
    ended.id as ended_id, ended.class_id, later.id as later_id, later.class_id as to_class_id,
    later.last_day, later.roll_no is not distinct from ended.roll_no as keeps_roll_no
  from promotion p
  join student on student.school_id = p.school_id and student.promoted_on = p.first_day
  join enrolment ended on ended.student_id = student.id and ended.last_day = p.first_day - 1
  left join enrolment later on later.student_id = student.id and later.first_day = p.first_day;

-- A class goes where most of its pupils went. One leaver alone does not show that a class leaves.
insert into promotion_class (school_id, class_id, to_class_id)
  select b.school_id, b.class_id,
    mode() within group (order by next.id) filter (where next.grade <> old.grade)
  from booked b join class old on old.id = b.class_id left join class next on next.id = b.to_class_id
  group by b.school_id, b.class_id
  having bool_or(next.grade <> old.grade) or count(*) filter (where later_id is null) > 1;

insert into promotion_pupil (school_id, student_id, outcome)
  select b.school_id, student_id, case when later_id is null then 'leave' else 'hold' end
  from booked b left join promotion_class c using (class_id)
  where b.to_class_id = b.class_id or (later_id is null and (c.class_id is null or c.to_class_id is not null));

-- Leavers who were afterwards readmitted, or given a later last day, stay in their class.
insert into promotion_pupil (school_id, student_id, outcome)
  select p.school_id, student.id, 'hold'
  from promotion p
  join student using (school_id)
  join enrolment e on e.student_id = student.id
    and e.first_day < p.first_day and coalesce(e.last_day, 'infinity') >= p.first_day
  left join promotion_class c on c.class_id = e.class_id
  where student.promoted_on = p.first_day or (e.last_day is not null and c.to_class_id is null);

-- A pupil with a class or roll number of their own for the new year keeps it, as a booked transfer.
delete from booked b
  where later_id is not null and not (keeps_roll_no and (to_class_id = class_id or exists (
    select from promotion_class c where (c.class_id, c.to_class_id) = (b.class_id, b.to_class_id))));

update mark set enrolment_id = ended_id from booked b
  where mark.student_id = b.student_id and enrolment_id = later_id;
update issue set enrolment_id = ended_id from booked b
  where issue.student_id = b.student_id and enrolment_id = later_id;
delete from enrolment using booked where id = later_id;
update enrolment e set last_day = least(
    case when later_id is null then last_day_before_promotion else b.last_day end,
    (select min(first_day) - 1 from enrolment where student_id = b.student_id and first_day > b.first_day))
  from booked b where e.id = ended_id;
update student set promoted_on = null, last_day_before_promotion = null from booked where id = student_id;
drop table booked;

insert into outbox (school_id, job, queue, payload, due_at, run_at)
  select school_id, 'recount', 'bulk',
    jsonb_build_object('classId', class.id, 'from', first_day, 'to', 'infinity'), now(), 'epoch'
  from promotion join class using (school_id);
`;

export class Promotions extends Migration {
  override up(): void {
    this.addSql(TABLES + PLANS);
  }
}
