import type { MarksField } from '#contracts/results/exams';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { type Notes, quoted } from '../../files/notes.js';
import { Cells } from '../../files/table/cells.js';
import { checkColumns } from '../../files/table/check-columns.js';
import type { Table } from '../../files/table/find-tables.js';
import { classOfSheet, readClass, readSection } from '../../school/import/class-names.js';
import { Fault } from '../../files/values/reading.js';
import { checkMaximum, isMaximumRow } from './check-maximum.js';
import { IDENTITY, namesSubject } from './layout.js';
import { mentionReader, type Mentions } from './mentions.js';
import type { Paper } from './paper.js';
import { readTitle, type Said } from './titles.js';
import { settleColumns } from './unclear-columns.js';

export interface ScoreRow {
  cells: Cells<MarksField>;
  /** As written: "NA" and "nil" must not pass for blanks unremarked. */
  text: string;
}

type Reader = (text: string) => Mentions;

/** A file may hold other classes, subjects and exams, whose roll numbers would match the wrong marks. */
export function chooseRows(tables: Table<MarksField>[], paper: Paper, notes: Notes): ScoreRow[] {
  const mentionsIn = mentionReader(paper);
  settleColumns(tables, paper);
  const ofSubject = tables.filter(({ sheet }) => namesSubject(sheet.name ?? '', paper.subject));
  const chosen: ScoreRow[] = [];
  const causes: string[] = [];
  for (const [table, titles] of titlesOf(tables, paper, mentionsIn)) {
    const { header = '', index = -1 } = table.columns.find(({ field }) => field === 'score') ?? {};
    const inHeader = mentionsIn(header);
    let said = { ...titles };
    // In a sheet of many subjects or exams, the column says which these marks are.
    for (const what of ['subject', 'exam', 'term'] as const) if (inHeader[what]) said[what] = null;
    if (ofSubject.length > 0 && !ofSubject.includes(table)) said.subject = table.sheet.name;

    const own: ScoreRow[] = [];
    for (const row of table.rows.filter((each) => !isMaximumRow(each))) {
      const cells = new Cells(table, row, notes);
      // A blank goes by the rows above it, as it does under a merged cell.
      said = { ...said, ...readRow(cells, paper, mentionsIn) };
      const cause = causeOf(said, paper);
      if (cause) causes.push(cause);
      else own.push({ cells, text: row.cells[index] ?? '' });
    }
    if (own.length === 0) continue;
    checkColumns(table, [...IDENTITY, 'score'], notes);
    checkMaximum(table, titles, own, paper.maxMarks, notes);
    if (inHeader.subject === 'other' || inHeader.exam === 'other') {
      const message = t('This column, which you chose, names another subject or exam');
      notes.warn({ sheet: table.sheetLabel, row: table.headerRow }, header, message);
    }
    chosen.push(...own);
  }

  const [cause] = causes;
  if (chosen.length === 0) {
    const none = t('The file has no rows for this class and subject');
    notes.error(null, null, cause ? t('{{none}}: {{cause}}', { none, cause }) : none);
  } else if (cause) {
    const others = causes.length;
    notes.warn(
      null,
      null,
      t('Rows of other classes, subjects or exams were left out: {{others}}', { others }),
    );
  }
  return chosen;
}

/** What the sheet's name and its titles say of each table. A title holds until another replaces it. */
function titlesOf(
  tables: Table<MarksField>[],
  paper: Paper,
  mentionsIn: Reader,
): [Table<MarksField>, Said][] {
  const after = (said: Said, titles: string[]): Said =>
    titles.reduce((all, title) => ({ ...all, ...readTitle(title, paper, mentionsIn) }), said);
  return [...Map.groupBy(tables, ({ sheet }) => sheet)].flatMap(([{ name }, own]) => {
    const last = own.at(-1);
    const atFoot = after({}, last?.rows.length === 0 ? last.titles : []);
    let said = { ...atFoot, ...(name && readTitle(name, paper, mentionsIn, classOfSheet(name))) };
    return own.map((table): [Table<MarksField>, Said] => [
      table,
      (said = after(said, table.titles)),
    ]);
  });
}

function readRow(cells: Cells<MarksField>, paper: Paper, mentionsIn: Reader): Said {
  const said: Said = {};
  const [subject, exam, term] = [cells.text('subject'), cells.text('exam'), cells.text('term')];
  if (subject) said.subject = namesSubject(subject, paper.subject) ? null : subject;
  if (exam) said.exam = mentionsIn(exam).exam === 'own' ? null : exam;
  if (term) said.term = mentionsIn(`Term ${term}`).term === 'other' ? term : null;

  // Either column may hold a whole class such as "8-A", or a section alone.
  for (const field of ['class', 'section'] as const) {
    const text = cells.text(field);
    if (!text) continue;
    const [named, section] = [readClass(text), readSection(text)];
    const isSection = paper.sections.includes(text.toLowerCase());
    if (!(named instanceof Fault) && (field === 'class' || (named.section && !isSection))) {
      said.grade = named.grade;
      if (named.section) said.section = named.section;
    } else if (
      !(section instanceof Fault) &&
      (field === 'section' || isSection || text.length === 1)
    ) {
      said.section = section;
    } else if (
      cells.text('score') &&
      cells.text('rollNo') + cells.text('name') + cells.text('admissionNo')
    ) {
      cells.strict<unknown>(field, field === 'class' ? readClass : readSection);
    }
  }
  return said;
}

/** Why marks of which this is said are not the paper's. */
function causeOf(said: Said, paper: Paper): string | null {
  const { grade, section } = paper.schoolClass;
  const stated = { grade: said.grade ?? grade, section: said.section ?? section };
  if (stated.grade !== grade || stated.section.toLowerCase() !== section.toLowerCase()) {
    return t('it is for {{stated}}, and the exam is for {{own}}', {
      stated: said.section ? className(stated) : stated.grade,
      own: className(paper.schoolClass),
    });
  }
  const own = {
    subject: paper.subject,
    exam: paper.name,
    term: paper.term,
    year: `${paper.year}–${paper.year + 1}`,
  };
  for (const what of ['subject', 'exam', 'term', 'year'] as const) {
    const text = said[what];
    if (text)
      return t('it says {{text}}, and this is {{own}}', { text: quoted(text), own: own[what] });
  }
  return null;
}
