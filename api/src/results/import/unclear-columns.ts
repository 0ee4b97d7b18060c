import type { MarksField } from '#contracts/results/exams';
import { parseScore } from '#domain/results/scores';
import type { Column } from '../../files/table/columns.js';
import type { Table } from '../../files/table/find-tables.js';
import { readClass } from '../../school/import/class-names.js';
import { Fault, isBlank } from '../../files/values/reading.js';
import { DIVISION, GRADE } from './layout.js';
import type { Paper } from './paper.js';

const RESULT =
  /^(i{1,3}|[123](st|nd|rd)?|first|second|third|dist\w*|pass\w*|fail\w*|ab|absent|प्रथम|द्वितीय|तृतीय)\b/i;

/** Gives a field to the columns whose header alone does not say what they are. The tables share them. */
export function settleColumns(tables: Table<MarksField>[], paper: Paper): void {
  for (const [columns, same] of Map.groupBy(tables, (table) => table.columns)) {
    const rows = same.flatMap((table) => table.rows);
    const valuesOf = ({ index }: Column<MarksField>): string[] =>
      rows.map(({ cells }) => cells[index] ?? '').filter((text) => !isBlank(text));
    const columnOf = (field: MarksField): Column<MarksField> | undefined =>
      columns.find((column) => column.field === field);
    const score = columnOf('score');
    const scores = score ? valuesOf(score) : [];
    const claim = (
      field: MarksField,
      header: RegExp,
      fits: (values: string[]) => boolean,
    ): void => {
      const column = columns.find(
        (each) => !each.field && !each.mapped && header.test(each.header),
      );
      if (column && !columnOf(field) && fits(valuesOf(column))) column.field = field;
    };
    // Pupils with different marks have different grades and totals, but one class and one maximum.
    const isConstant = (values: string[]): boolean =>
      values.length > 1 && new Set(values).size === 1 && new Set(scores).size > 1;

    claim(
      'section',
      DIVISION,
      (values) =>
        values.some((text) => paper.sections.includes(text.toLowerCase())) ||
        (values.length > 0 && !values.some((text) => RESULT.test(text))),
    );
    claim('class', GRADE, (values) => {
      if (values.length === 0 || values.some((text) => readClass(text) instanceof Fault))
        return false;
      const areNumbers = values.every((text) => typeof parseScore(text) === 'number');
      return !areNumbers || Boolean(columnOf('section')) || isConstant(values);
    });
    claim('maxMarks', /^total marks$/i, isConstant);
    if (score) keepOwnMaximum(columns, score);
  }
}

/** Where each subject has a column for its maximum, the marks' own is the one beside them. */
function keepOwnMaximum(columns: Column<MarksField>[], score: Column<MarksField>): void {
  const maxima = columns.filter(({ field, mapped }) => field === 'maxMarks' && !mapped);
  const [first, second] = maxima;
  if (!first || !second) return;
  const before = columns[first.index - 1]?.field;
  const beside = score.index + (before && before !== 'score' ? -1 : 1);
  for (const column of maxima) if (column.index !== beside) column.field = null;
}
