import type { MarksImport } from '#contracts/results/exams';
import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import type { Score } from '#domain/exam-score';
import type { Database } from '#platform/database';
import type { Exam } from '#platform/entities/exams';
import { Student } from '#platform/entities/roster';
import type { Sql } from '#platform/sql';
import type { Caller } from '../../http/caller.js';
import { findExam, lockExam } from '../exams/find-exam.js';
import { countEntries, type Entry, isChange, writeScores } from '../exams/save-scores.js';
import { readGrid } from '../exams/scores.queries.js';
import { Problem } from '../../http/problem.js';
import { Notes } from '../../files/notes.js';
import type { Upload } from '../../files/read-upload.js';
import { listColumns } from '../../files/table/columns.js';
import { readTables } from '../../files/table/read-tables.js';
import { chooseRows } from './choose-rows.js';
import { marksLayout } from './layout.js';
import type { Candidate } from './match-pupil.js';
import { readPaper } from './paper.js';
import { planScores } from './plan-scores.js';

export async function importMarks(
  db: Database,
  caller: Caller,
  id: string,
  { bytes, fields }: Upload<Parsed<'POST /exams/:id/imports', 'form'>>,
): Promise<MarksImport> {
  const paper = await readPaper(db, await findExam(db, caller, id));
  const { column, dryRun, was } = fields;
  const mapping = { ...fields.mapping, ...(column && { [column]: 'score' as const }) };

  const notes = new Notes();
  const tables = await readTables(Buffer.from(bytes), marksLayout(paper, column), mapping, notes);
  const rows = chooseRows(tables, paper, notes);

  const entries = await db.transaction(async (tx) => {
    const exam = await lockExam(tx, caller, id);
    const planned = planScores(rows, await readCandidates(tx, exam), exam.maxMarks, notes);
    notes.throwIfErrors();
    if (was) refuseUnseen(planned, was);
    if (!dryRun) await writeScores(tx, caller, exam, planned);
    return planned;
  });
  return {
    ...countEntries(entries),
    warnings: notes.warnings,
    preview: { columns: listColumns(tables), changes: entries.filter(isChange) },
  };
}

/** What is saved must be what was previewed, though a colleague has entered marks since. */
function refuseUnseen(entries: Entry[], was: Record<string, Score>): void {
  const unseen = entries.filter(isChange).find(({ studentId, from }) => was[studentId] !== from);
  if (!unseen) return;
  const { name } = unseen;
  throw new Problem(
    'changed-meanwhile',
    t('Nothing was saved. Someone else has just changed the marks of {{name}}.', { name }),
  );
}

async function readCandidates(sql: Sql, exam: Exam): Promise<Candidate[]> {
  const rows = await readGrid(sql, exam);
  const students = await sql.em.find(Student, { id: rows.map(({ studentId }) => studentId) });
  const pens = new Map(students.map(({ id, pen }) => [id, pen]));
  return rows.map((row) => ({ ...row, pen: pens.get(row.studentId) ?? null }));
}
