import { useTable } from '@tanstack/react-table';
import { type ClipboardEvent, type KeyboardEvent, type ReactElement, useRef } from 'react';
import { toast } from 'sonner';
import { t, tAs } from '#domain/language';
import { SORTS } from '../../../components/sorts';
import { type Column, features } from '../../../components/table-features';
import type { Line } from './draft';
import { readPaste } from './read-paste';
import { ScoreRow } from './score-row';

interface Props {
  lines: Line[];
  maxMarks: number;
  onType: (line: Line, text: string) => void;
  onSettle: (line: Line, keep: 'mine' | 'theirs') => void;
}

// Not by marks: a row would move while it is being typed in.
const COLUMNS: Column<Line>[] = [
  {
    id: 'roll',
    header: t('Roll'),
    accessorFn: ({ rollNo }) => rollNo ?? '',
    sortFn: 'alphanumeric',
  },
  { id: 'name', header: t('Name'), accessorKey: 'name', sortFn: 'text' },
];
const STEPS: Partial<Record<string, number>> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

export function ScoreGrid({ lines, maxMarks, onType, onSettle }: Props): ReactElement {
  const body = useRef<HTMLTableSectionElement>(null);
  const table = useTable({ features, columns: COLUMNS, data: lines });
  const shown = table.getRowModel().rows.map(({ original }) => original);

  function move(event: KeyboardEvent, from: number): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = event.shiftKey && event.key === 'Enter' ? from - 1 : from + step;
    body.current?.querySelectorAll('input')[next]?.focus();
  }

  function paste(event: ClipboardEvent, from: number): void {
    const text = event.clipboardData.getData('text/plain');
    if (!/[\r\n\t]/.test(text)) return;
    event.preventDefault();
    const below = shown.slice(from);
    const cells = readPaste(text, below.length);
    if ('refusal' in cells) return void toast.error(cells.refusal);
    for (const [index, line] of below.entries()) {
      const cell = cells[index];
      if (cell) onType(line, cell);
    }
  }

  return (
    <table aria-label={tAs('exam', 'Marks')} className="w-full table-fixed text-left">
      <thead className="border-b border-line bg-paper text-sm text-muted">
        <tr>
          {table.getFlatHeaders().map(({ id, column }, index) => {
            const { icon: Icon, aria } = SORTS[column.getIsSorted() || 'none'];
            return (
              <th
                key={id}
                scope="col"
                aria-sort={aria}
                className="pl-2 first:w-14 first:pl-3 md:first:w-20 md:first:pl-4"
              >
                <button
                  type="button"
                  className="flex min-h-11 min-w-11 items-center gap-1 font-semibold whitespace-nowrap -outline-offset-2 hover:text-ink"
                  onClick={() => column.toggleSorting()}
                >
                  {COLUMNS[index]?.header}
                  <Icon size={14} />
                </button>
              </th>
            );
          })}
          <th scope="col" className="w-32 font-semibold md:w-40">
            {t('Out of {{max}}', { max: maxMarks })}
          </th>
        </tr>
      </thead>
      <tbody ref={body} className="divide-y divide-line">
        {shown.map((line, index) => (
          <ScoreRow
            key={line.studentId}
            line={line}
            onType={(text) => onType(line, text)}
            onSettle={(keep) => onSettle(line, keep)}
            onKeyDown={(event) => move(event, index)}
            onPaste={(event) => paste(event, index)}
          />
        ))}
      </tbody>
    </table>
  );
}
