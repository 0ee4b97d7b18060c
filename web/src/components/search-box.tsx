import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { cx } from '../lib/cx';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  className?: string;
}

export function SearchBox({ label, value, onChange, className }: Props): ReactElement {
  return (
    <div className={cx('relative', className)}>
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
