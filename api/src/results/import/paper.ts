import { type Exam, Subject } from '#platform/entities/exams';
import { School, SchoolClass } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { readYears } from '#core/school/calendar/years';

/** The exam that a file is meant for, and the school's other names that it could be mistaken for. */
export interface Paper extends Pick<Exam, 'name' | 'term' | 'maxMarks'> {
  subject: string;
  year: number;
  schoolClass: SchoolClass;
  /** In lower case. */
  sections: string[];
  subjects: string[];
  examNames: string[];
}

export async function readPaper(sql: Sql, exam: Exam): Promise<Paper> {
  const { name, term, maxMarks, schoolId } = exam;
  const { yearOf } = await readYears(sql, await sql.em.findOneOrFail(School, schoolId));
  const classes = await sql.em.find(SchoolClass, { schoolId });
  const subjects = await sql.em.find(Subject, { schoolId });
  const exams = await sql.query('select distinct name from exam where class_id = $1', [
    exam.classId,
  ]);
  return {
    ...{ name, term, maxMarks },
    subject: (await sql.em.findOneOrFail(Subject, exam.subjectId)).name,
    year: yearOf(exam.date),
    schoolClass: await sql.em.findOneOrFail(SchoolClass, exam.classId),
    sections: classes.map(({ section }) => section.toLowerCase()),
    subjects: subjects.map((each) => each.name),
    examNames: exams.map((each) => each.name),
  };
}
