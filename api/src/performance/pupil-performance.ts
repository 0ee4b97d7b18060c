import type { Page, PageQuery } from '#contracts/fields';
import type { Performance } from '#contracts/performance';
import { percentOf } from '#domain/results';
import type { Sql } from '#platform/sql';
import { readFigures } from '#core/results/figures';
import { type Caller, sideOfCaller } from '../access/caller.js';
import { findPupil } from '../access/find-pupil.js';
import { readPage } from '../http/paging.js';
import { readPupilResults, withoutPupil } from './papers.js';

export async function listPerformance(
  sql: Sql,
  caller: Caller,
  studentId: string,
  page: PageQuery,
): Promise<Page<Performance>> {
  const { school } = await findPupil(sql, caller, studentId);
  const reader = sideOfCaller(caller);
  return readPage(page, async (limit, offset) => {
    const results = (await readPupilResults(sql, [studentId]))
      .filter(({ published }) => published || reader === 'school')
      .reverse()
      .slice(offset, offset + limit);
    const examIds = results.map(({ examId }) => examId);
    const figuresOf = await readFigures(sql, school, examIds, reader);
    return results.map((result) => {
      const { classAverage, classTopper, cityTopper } = figuresOf(result.examId);
      const percent = percentOf(result);
      return { ...withoutPupil(result), percent, classAverage, classTopper, cityTopper };
    });
  });
}
