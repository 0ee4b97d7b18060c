import { ChartNoAxesColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Colour, COLOURS } from './chart-data';

export function EmptyChart({ children }: { children: string }): ReactElement {
  return (
    <p className="flex min-h-40 flex-col items-center justify-center gap-2 rounded-xl bg-paper px-5 text-center text-muted">
      <ChartNoAxesColumn size={28} />
      {children}
    </p>
  );
}

export function Swatch({ colour }: { colour: Colour }): ReactElement {
  return (
    <span
      aria-hidden
      className="size-3 shrink-0 rounded-sm ring-1 ring-ink/20"
      style={{ background: COLOURS[colour] }}
    />
  );
}

export function LineSwatch({ colour, dash }: { colour: Colour; dash?: string }): ReactElement {
  return (
    <svg aria-hidden width={26} height={4} className="shrink-0">
      <path d="M0 2H26" stroke={COLOURS[colour]} strokeWidth={2.5} strokeDasharray={dash} />
    </svg>
  );
}

interface TableProps {
  label: string;
  headers: string[];
  rows: { key: string; title: string; cells: string[] }[];
}

/** The chart's figures for screen readers. A table ignores a set width, so a box hides it. */
export function FigureTable({ label, headers, rows }: TableProps): ReactElement {
  return (
    <div className="sr-only">
      <table>
        <caption>{label}</caption>
        <thead>
          <tr>
            {headers.map((header, column) => (
              <th key={column} scope="col">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, title, cells }) => (
            <tr key={key}>
              <th scope="row">{title}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
