import type { MarksField } from '#contracts/exams';
import { t } from '#domain/language';
import type { SchoolClass } from '#platform/entities/schools';
import { type Notes, quoted } from '../notes.js';
import { pace } from '../pace.js';
import { Cells } from '../table/cells.js';
import { checkColumns } from '../table/check-columns.js';
import type { Table } from '../table/find-tables.js';
import {
  classInTitle,
  type ClassName,
  classOfSheet,
  readClass,
  readSection,
} from '../values/classes.js';
import { Fault } from '../values/reading.js';
import { IDENTITY, maximumIn, namesSubject } from './layout.js';

export interface ScoreRow {
  cells: Cells<MarksField>;
  /** As written: "NA" and "nil" must not pass for blanks unremarked. */
  text: string;
}

interface Paper {
  subject: string;
  maxMarks: number;
  schoolClass: SchoolClass;
  /** All that the school has, in lower case. */
  sections: string[];
}

/** A file may hold other classes and subjects too, whose roll numbers would match the wrong marks. */
export async function chooseRows(
  tables: Table<MarksField>[],
  paper: Paper,
  notes: Notes,
): Promise<ScoreRow[]> {
  const ofSubject = tables.filter(({ sheet }) => namesSubject(sheet.name ?? '', paper.subject));
  const rows: ScoreRow[] = [];
  let others = 0;
  for (const table of tables) {
    const isRead = ofSubject.length === 0 || ofSubject.includes(table);
    const before = rows.length;
    const heading = classAbove(table, paper.sections);
    const index = table.columns.find(({ field }) => field === 'score')?.index ?? -1;
    for (const row of table.rows) {
      await pace();
      const cells = new Cells(table, row, notes);
      const text = row.cells[index] ?? '';
      if (isRead && isOfPaper(cells, heading, paper)) rows.push({ cells, text });
      else others += 1;
    }
    if (rows.length > before) checkHeader(table, paper.maxMarks, notes);
  }
  if (rows.length === 0) {
    notes.error(null, null, t('The file has no rows for this class and subject'));
  } else if (others > 0) {
    const message = t('Rows of other classes or subjects were left out: {{others}}', { others });
    notes.warn(null, null, message);
  }
  return rows;
}

/** In "Class 8 Maths" the last word is no section, though in "Class 8 Rose" it may be. */
function classAbove({ titles, sheet }: Table<MarksField>, sections: string[]): ClassName | null {
  const named = titles.map(classInTitle).findLast(Boolean) ?? classOfSheet(sheet.name ?? '');
  if (!named?.section) return named;
  const isSection = named.section.length === 1 || sections.includes(named.section.toLowerCase());
  return isSection ? named : { ...named, section: null };
}

function isOfPaper(cells: Cells<MarksField>, heading: ClassName | null, paper: Paper): boolean {
  const subject = cells.text('subject');
  if (subject && !namesSubject(subject, paper.subject)) return false;
  const written = readClass(cells.text('class'));
  const stated = written instanceof Fault ? heading : written;
  const ownSection = readSection(cells.text('section'));
  const section = ownSection instanceof Fault ? stated?.section : ownSection;
  const { grade, section: wanted } = paper.schoolClass;
  return (
    (stated?.grade ?? grade) === grade && (section ?? wanted).toLowerCase() === wanted.toLowerCase()
  );
}

function checkHeader(table: Table<MarksField>, max: number, notes: Notes): void {
  checkColumns(table, [...IDENTITY, 'score'], notes);
  const header = table.columns.find(({ field }) => field === 'score')?.header ?? '';
  const stated = maximumIn(header);
  if (!stated || stated.marks === max) return;
  notes[stated.isSure ? 'error' : 'warn'](
    { sheet: table.sheetLabel, row: table.headerRow },
    header,
    t("{{header}} is out of {{stated}}, but the exam's maximum is {{max}}. Please change one.", {
      header: quoted(header),
      stated: stated.marks,
      max,
    }),
  );
}
