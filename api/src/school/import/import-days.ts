import { t } from '#domain/language';
import { doubtFirstDay } from '#domain/school/enrolment-days';
import type { Sql } from '#platform/sql';
import { readYears } from '#core/school/calendar/years';
import {
  readWaitingPromotion,
  type WaitingPromotion,
} from '#core/school/promotion/promotion.queries';
import { fieldProblem } from '../../http/problem.js';
import { readSchoolDay } from '../settings/find-school.js';
import type { Notes } from '../../files/notes.js';
import type { PupilRow } from './pupil-row.js';
import type { StoredClass } from './stored-roster.js';

export interface ImportDays {
  today: string;
  yearStartMonth: number;
  /** The first day of the academic year, or of a promotion that has started since. */
  yearStart: string;
  joinedOn?: string;
  promotion: WaitingPromotion | null;
  /** The classes that have had a register this year. */
  markedClassIds: Set<string>;
}

export async function readImportDays(
  sql: Sql,
  schoolId: string,
  joinedOn: string | undefined,
  notes: Notes,
): Promise<ImportDays> {
  const { school, today } = await readSchoolDay(sql, schoolId);
  const { yearStartMonth, promotedOn } = school;
  const doubt = joinedOn ? doubtFirstDay(joinedOn, { today, yearStartMonth }) : null;
  if (doubt?.refused) throw fieldProblem('invalid-input', 'joinedOn', doubt.message);
  if (doubt)
    notes.ask(null, null, { key: 'joinedOn', message: doubt.message, choices: [isRight()] });

  const start = (await readYears(sql, school)).spanOn(today).from;
  const yearStart = promotedOn && promotedOn > start && promotedOn <= today ? promotedOn : start;
  const marked = await sql.query(
    `select id from class where school_id = $1 and exists (
       select from enrolment e join mark m on m.student_id = e.student_id and m.enrolment_id = e.id
       where e.class_id = class.id and m.side = 'school' and m.date between $2 and $3)`,
    [schoolId, yearStart, today],
  );
  return {
    ...{ today, yearStartMonth, yearStart, joinedOn },
    promotion: await readWaitingPromotion(sql, schoolId),
    markedClassIds: new Set(marked.map(({ id }) => id)),
  };
}

/** With no date, a pupil joins a class that has registers today, so that those stay complete. */
export function firstDayOf(row: PupilRow, { id }: StoredClass, days: ImportDays): string {
  if (days.joinedOn) {
    const doubt = doubtFirstDay(days.joinedOn, days, row.dateOfBirth);
    if (doubt?.refused) row.cells.error('dateOfBirth', doubt.message);
    return days.joinedOn;
  }
  if (row.admissionDate && row.admissionDate >= days.yearStart)
    return checkedAdmission(row, row.admissionDate, days);
  return days.markedClassIds.has(id) ? days.today : days.yearStart;
}

/** For an admission date that becomes a first day. */
export function checkedAdmission(
  { cells, dateOfBirth }: PupilRow,
  day: string,
  days: ImportDays,
): string {
  const doubt = doubtFirstDay(day, days, dateOfBirth);
  if (doubt?.refused) cells.error('admissionDate', doubt.message);
  else if (doubt) cells.ask('admissionDate', { message: doubt.message, choices: [isRight()] });
  return day;
}

function isRight(): { value: string; label: string } {
  return { value: 'yes', label: t('Yes, it is right') };
}
