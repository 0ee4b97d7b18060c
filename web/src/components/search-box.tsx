import { Search } from 'lucide-react';
import type { ReactElement } from 'react';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ label, value, onChange }: Props): ReactElement {
  return (
    <div className="relative">
      <Search size={18} className="absolute top-3.5 left-3 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        maxLength={150}
        className="control pl-10"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
