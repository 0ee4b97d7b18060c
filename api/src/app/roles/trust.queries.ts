import type { DayFigures, TrustDay } from '#contracts/accounts/roles';
import { addCounts, summarise } from '#domain/attendance/percentage';
import { type StatusCounts, STATUSES } from '#domain/marks';
import type { Sql } from '#platform/sql';
import { expectedRegisters } from '#core/attendance/registers/registers-today';
import { closedOn } from '#core/school/calendar/closure-sql';
import { readSchoolDay } from '../../school/settings/find-school.js';

interface Tally {
  counts: StatusCounts;
  expected: number;
  taken: number;
  missing: number;
  openIssues: number;
}

/** Each school's day is its own, by its time zone. The schools come by name. */
export async function readTrustDay(sql: Sql, schoolIds: string[]): Promise<TrustDay> {
  const days = [];
  for (const id of schoolIds) days.push(await readDay(sql, id));
  return {
    all: figuresOf(days.map(({ tally }) => tally)),
    schools: days
      .map(({ tally, ...school }) => ({ ...school, ...figuresOf([tally]) }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  };
}

async function readDay(sql: Sql, id: string) {
  const { school, today } = await readSchoolDay(sql, id);
  const registers = await expectedRegisters(sql, school, today);
  const classes = await sql.query(
    `select counts from class join class_day_stat on (class_id, date) = (class.id, $2)
     where class.school_id = $1 and not ${closedOn('class.id', '$2')}`,
    [id, today],
  );
  const [issues] = await sql.query(
    `select count(*)::int as open_issues,
       count(*) filter (where kind = 'missing' and not accounted_for)::int as missing
     from issue where school_id = $1 and not (parent_resolved and school_resolved)`,
    [id],
  );
  const tally: Tally = {
    counts: addCounts(classes.map(({ counts }) => counts)),
    expected: registers.length,
    taken: registers.filter(({ marked, enrolled }) => marked >= enrolled).length,
    ...(issues ?? { openIssues: 0, missing: 0 }),
  };
  const { name, city, approvedAt } = school;
  return { id, name, city, today, approved: Boolean(approvedAt), tally };
}

/** The percentage is of all the pupils together, and not the mean of the schools'. */
function figuresOf(tallies: Tally[]): DayFigures {
  const total = (name: Exclude<keyof Tally, 'counts'>): number =>
    tallies.reduce((sum, each) => sum + each[name], 0);
  const counts = addCounts(tallies.map((each) => each.counts));
  return {
    registers: { expected: total('expected'), taken: total('taken') },
    marked: STATUSES.reduce((sum, status) => sum + (counts[status] ?? 0), 0),
    absent: counts.absent ?? 0,
    attendancePercent: summarise(counts).percent,
    missing: total('missing'),
    openIssues: total('openIssues'),
  };
}
