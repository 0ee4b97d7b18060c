import type { SavedScores } from '#contracts/results/exams';
import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import { isInRange } from '#domain/results/scores';
import type { Score } from '#domain/exam-score';
import type { Exam } from '#platform/entities/exams';
import type { Tx } from '#platform/sql';
import { storeScores } from '#core/results/exams/store-exams';
import type { Caller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { announceExam, lockExam } from './find-exam.js';
import { recordChanges } from './history.js';
import { readGrid } from './scores.queries.js';
import { tellGuardians } from './tell-guardians.js';

export interface Entry {
  studentId: string;
  name: string;
  from: Score;
  to: Score;
}

export const isChange = ({ from, to }: Entry): boolean => from !== to;

export async function saveScores(
  tx: Tx,
  caller: Caller,
  id: string,
  { marks }: Parsed<'PUT /exams/:id/marks', 'body'>,
): Promise<SavedScores> {
  const exam = await lockExam(tx, caller, id);
  const pupils = new Map((await readGrid(tx, exam)).map((row) => [row.studentId, row]));
  const seen = new Set<string>();
  const entries = marks.map(({ studentId, score, was }, index) => {
    const pupil = pupils.get(studentId);
    const field = `marks.${index}.studentId`;
    if (!pupil) {
      throw fieldProblem('not-found', field, t("is not a pupil of this class on the exam's date"));
    }
    const { name } = pupil;
    if (seen.has(studentId)) {
      throw fieldProblem('invalid-input', field, t('{{name}} is listed twice', { name }));
    }
    seen.add(studentId);
    if (!isInRange(score, exam.maxMarks)) {
      throw fieldProblem(
        'invalid-input',
        `marks.${index}.score`,
        t('The marks of {{name}} must be from 0 to {{max}}', { name, max: exam.maxMarks }),
      );
    }
    if (was !== undefined && pupil.score !== was && pupil.score !== score) {
      throw fieldProblem(
        'changed-meanwhile',
        `marks.${index}.was`,
        t('Nothing was saved. Someone else has just changed the marks of {{name}}.', { name }),
      );
    }
    return { studentId, name, from: pupil.score, to: score };
  });
  await writeScores(tx, caller, exam, entries);
  return countEntries(entries);
}

export function countEntries(entries: Entry[]): SavedScores {
  const changes = entries.filter(isChange);
  const created = changes.filter(({ from }) => from === null).length;
  return { created, updated: changes.length - created, unchanged: entries.length - changes.length };
}

/** The caller holds the exam's lock. */
export async function writeScores(
  tx: Tx,
  caller: Caller,
  exam: Exam,
  entries: Entry[],
): Promise<void> {
  const changes = entries.filter(isChange);
  if (changes.length === 0) return;
  const scores = changes.map(({ studentId, to }) => ({ examId: exam.id, studentId, score: to }));
  await storeScores(tx, exam.schoolId, caller.accountId, scores);
  announceExam(tx, exam);
  if (!exam.publishedAt) return;
  await recordChanges(tx, caller, exam, changes);
  const byNews = Map.groupBy(changes, ({ from }) =>
    from === null ? 'marks-published' : 'marks-changed',
  );
  for (const [type, pupils] of byNews) await tellGuardians(tx, exam, type, pupils);
}
