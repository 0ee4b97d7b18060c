import type { ReactElement } from 'react';
import { Checkbox } from './checkbox';

interface Props {
  label: string;
  hint: string;
  value: boolean;
  onChange: (checked: boolean) => void;
}

export function CheckField({ label, hint, value, onChange }: Props): ReactElement {
  return (
    <label className="flex cursor-pointer gap-3 rounded-xl border border-line p-3 leading-snug">
      <Checkbox checked={value} onChange={onChange} />
      <span>
        <span className="block font-semibold">{label}</span>
        <span className="text-sm text-muted">{hint}</span>
      </span>
    </label>
  );
}
