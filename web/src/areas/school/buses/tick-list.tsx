import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Checkbox } from '../../../components/checkbox';

export interface TickLine {
  id: string;
  name: string;
  note: string;
}

interface Props {
  label: string;
  lines: TickLine[];
  /** It may also hold lines that a search has hidden. */
  value: string[];
  onChange: (ids: string[]) => void;
}

export function Tick({
  line,
  value,
  onChange,
}: Omit<Props, 'label' | 'lines'> & { line: TickLine }): ReactElement {
  const { id, name, note } = line;
  return (
    <li>
      <label className="flex min-h-11 cursor-pointer items-center gap-3 px-3 py-1 leading-tight has-checked:bg-brand-50">
        <Checkbox
          checked={value.includes(id)}
          onChange={(isOn) => onChange(isOn ? [...value, id] : value.filter((each) => each !== id))}
        />
        <span className="flex min-w-0 flex-1 flex-wrap items-baseline justify-between gap-x-3">
          <span className="font-semibold">{name}</span>{' '}
          <span className="text-sm text-muted">{note}</span>
        </span>
      </label>
    </li>
  );
}

/** Of a fixed height, so that a dialog does not jump as a search narrows it. */
export function TickList({ label, lines, ...chosen }: Props): ReactElement {
  return (
    <div className="h-[38dvh] overflow-y-auto rounded-xl border border-line">
      {lines.length === 0 && <p className="p-3 text-muted">{t('Nobody matches your search.')}</p>}
      <ul aria-label={label} className="divide-y divide-line">
        {lines.map((line) => (
          <Tick key={line.id} line={line} {...chosen} />
        ))}
      </ul>
    </div>
  );
}
