import type { MusterCounts, MusterRecord } from '#contracts/safety/musters';
import { classNameOn } from '#core/school/roster/class-name-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { GRADES } from '#domain/grades';
import { isAwaited, STANDINGS } from '#domain/musters';
import type { Muster } from '#platform/entities/musters';
import type { Sql } from '#platform/sql';
import { mayCallOff } from './end-muster.js';
import { presentMuster } from './find-muster.js';
import { presentPupil } from './list-pupils.js';
import { readLater } from './read-later.js';
import { type Line, readList } from './read-list.js';

export async function readRecord(sql: Sql, muster: Muster): Promise<MusterRecord> {
  const { endedAt } = muster;
  const lines: Line[] = await (endedAt ? readKept(sql, muster) : readList(sql, muster));
  const { compare } = new Intl.Collator('en');
  lines.sort(
    (a, b) =>
      GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) ||
      compare(a.className, b.className) ||
      compare(a.name, b.name),
  );
  const isException = ({ standing }: Line): boolean =>
    endedAt ? standing !== 'found' && standing !== 'not-expected' : standing === 'missing';

  return {
    ...presentMuster(muster, sql.now),
    mayCallOff: !endedAt && mayCallOff(muster, lines, sql.now),
    counts: countsOf(lines),
    classes: [...Map.groupBy(lines, ({ classId }) => classId)].map(([id, own]) => {
      const awaited = own.filter(({ standing }) => isAwaited(standing));
      const last = Math.max(...own.map(({ at }) => Number(at)));
      const isComplete = awaited.length === 0 && last >= +muster.startedAt;
      return {
        id,
        name: own[0]?.className ?? '',
        counts: countsOf(own),
        awaited: awaited.slice(0, 5).map(({ name }) => name),
        completeAt: isComplete ? new Date(last).toISOString() : null,
      };
    }),
    exceptions: lines.filter(isException).map(presentPupil),
    later: endedAt ? await readLater(sql, muster, endedAt) : [],
  };
}

function readKept(sql: Sql, { id, date }: Muster): Promise<Line[]> {
  return sql.query(
    `select student.id, student.name, e.roll_no, line.class_id, ${classNameOn('$2')} as "class_name!",
       class.grade, line.standing, line.settled_at as at, line.settled_by as by, line.note
     from muster_pupil line
     join student on student.id = line.student_id join class on class.id = line.class_id
     left join enrolment e on e.student_id = student.id and ${enrolledOn('e', '$2')}
     where line.muster_id = $1`,
    [id, date],
  );
}

function countsOf(lines: Line[]): MusterCounts {
  const counts = Object.fromEntries(STANDINGS.map((standing) => [standing, 0])) as MusterCounts;
  for (const { standing } of lines) counts[standing] += 1;
  return counts;
}
