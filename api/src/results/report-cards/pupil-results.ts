import type { Page, PageQuery } from '#contracts/fields';
import type { PupilResult } from '#contracts/results/report-cards';
import { percentOf } from '#domain/exam-score';
import { onceEach } from '#domain/results/once-each';
import type { Sql } from '#platform/sql';
import { readFigures } from '#core/results/report-cards/figures';
import { type Caller, sideOfCaller } from '../../http/caller.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { mapPage, slicePage } from '../../http/paging.js';
import { readPupilResults, withoutPupil } from './papers.js';

export async function listResults(
  sql: Sql,
  caller: Caller,
  studentId: string,
  query: PageQuery,
): Promise<Page<PupilResult>> {
  const { school } = await findPupil(sql, caller, studentId);
  const reader = sideOfCaller(caller);
  const results = onceEach(
    (await readPupilResults(sql, [studentId])).filter(
      ({ published, score }) => published || (reader === 'school' && score !== null),
    ),
  );
  const page = slicePage(query, results, ({ date, subject, examId }) => [
    -Date.parse(date),
    subject,
    examId,
  ]);
  const examIds = page.items.map(({ examId }) => examId);
  const figuresOf = await readFigures(sql, school, examIds, reader);
  return mapPage(page, (result) => {
    const { classAverage, classTopper, cityTopper } = figuresOf(result.examId);
    const percent = percentOf(result);
    return { ...withoutPupil(result), percent, classAverage, classTopper, cityTopper };
  });
}
