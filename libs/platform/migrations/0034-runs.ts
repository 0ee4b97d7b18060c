import { Migration } from '@mikro-orm/migrations';

const SQL = `
create table bus_run (
  school_id uuid not null,
  -- It may be made on the device, so it is unique only within the school.
  id uuid not null,
  bus_id uuid not null,
  date date not null,
  direction text not null check (direction in ('to-school', 'home')),
  -- Null where the run serves every shift.
  shift_id uuid,
  started_at timestamptz not null,
  started_by text not null,
  -- Whoever started it or last took it over.
  led_by text not null,
  led_since timestamptz not null,
  -- When the server last heard of the run itself. Its sightings have their own times.
  heard_at timestamptz not null,
  due_at timestamptz not null,
  -- Later than due_at if the run was already overdue when the server heard of it.
  chase_from timestamptz not null,
  -- How many steps of the chase have been taken.
  chased int not null default 0,
  -- The refused ends that still stand.
  attempts jsonb not null default '[]',
  resumed_at timestamptz,
  ended_at timestamptz,
  ended_by text,
  primary key (school_id, id),
  foreign key (school_id, bus_id) references bus (school_id, id) on delete cascade,
  foreign key (school_id, shift_id) references shift (school_id, id) on delete set null (shift_id)
);
create index on bus_run (bus_id, date);
create index on bus_run (bus_id) where ended_at is null;

create table bus_delay (
  school_id uuid not null,
  id uuid not null,
  bus_id uuid not null,
  date date not null,
  direction text not null check (direction in ('to-school', 'home')),
  shift_id uuid,
  minutes int not null check (minutes between 1 and 60),
  declared_at timestamptz not null,
  declared_by text not null,
  primary key (school_id, id),
  foreign key (school_id, bus_id) references bus (school_id, id) on delete cascade,
  foreign key (school_id, shift_id) references shift (school_id, id) on delete set null (shift_id)
);
create index on bus_delay (bus_id, date);

-- Someone who has been taken off a crew may still have work waiting on their phone.
create table former_crew (
  bus_id uuid not null,
  account_id uuid not null,
  school_id uuid not null,
  left_at timestamptz not null,
  primary key (bus_id, account_id),
  foreign key (school_id, bus_id) references bus (school_id, id) on delete cascade,
  foreign key (account_id, school_id) references staff (account_id, school_id) on delete cascade
);
create index on former_crew (account_id, school_id);

-- Until when a pupil is on her way to school by bus, so that "absent" says nothing. It may be past.
-- She is aboard a morning run, or is a rider of a late bus that has neither passed her stop nor arrived.
-- It is a function so that the statements which seldom need it do not pay for planning it.
create function on_the_way_until(pupil uuid, day date) returns timestamptz language plpgsql stable as $$
begin return (
  with last_tick as (
    select s.kind, run.due_at, run.ended_at
    from sighting s join bus_run run on (run.school_id, run.id) = (s.school_id, s.run_id)
    where (s.student_id, s.date, s.source, run.direction) = (pupil, day, 'bus', 'to-school')
      and not exists (select from sighting v where (v.student_id, v.date, v.voids) = (pupil, day, s.id))
    order by s.observed_at desc, s.kind = 'boarded' limit 1),
  own_shift as (
    select shift_id from enrolment e join class_shift using (class_id)
    where e.student_id = pupil and day between e.first_day and coalesce(e.last_day, day))
  select greatest(
    (select due_at from last_tick where kind = 'boarded' and ended_at is null),
    -- A busload of whom nobody has reached school is a late bus, whether or not anyone has said so.
    (select max(run.due_at) + interval '30 minutes'
     from bus_rider rider
     join bus_run run on (run.bus_id, run.date, run.direction) = (rider.bus_id, day, rider.direction)
     where (rider.student_id, rider.direction) = (pupil, 'to-school') and run.ended_at is null
       and not exists (select from last_tick where kind <> 'boarded')
       and (run.shift_id is null or run.shift_id in (select shift_id from own_shift))
       and (
         select count(distinct s.student_id) > 3 and not bool_or(
           exists (
             select from sighting came
             where (came.student_id, came.date) = (s.student_id, day) and came.kind in ('seen', 'gate-in')
               and came.observed_at >= s.observed_at)
           or exists (
             select from mark
             where (mark.student_id, mark.date, mark.side) = (s.student_id, day, 'school')
               and mark.status in ('present', 'late')))
         from sighting s
         where (s.school_id, s.run_id, s.kind) = (run.school_id, run.id, 'boarded')
           and not exists (select from sighting v where (v.student_id, v.date, v.voids) = (s.student_id, day, s.id)))),
    (select max(late.declared_at + make_interval(mins => late.minutes))
     from bus_rider rider
     join bus_delay late on (late.bus_id, late.date, late.direction) = (rider.bus_id, day, rider.direction)
     where (rider.student_id, rider.direction) = (pupil, 'to-school')
       and not exists (select from last_tick where kind = 'not-seen')
       and (late.shift_id is null or late.shift_id in (select shift_id from own_shift))
       and not exists (
         select from bus_run run
         where (run.bus_id, run.date, run.direction) = (late.bus_id, day, late.direction)
           and coalesce(run.shift_id = late.shift_id, true) and run.ended_at >= late.declared_at))));
end $$;
`;

export class Runs extends Migration {
  override up(): void {
    this.addSql(SQL);
  }
}
