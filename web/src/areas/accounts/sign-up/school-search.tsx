import { useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactElement, useId, useState } from 'react';
import type { FoundSchool } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import { Field } from '../../../components/field';
import { api } from '../../../lib/api';
import { useDebounced } from '../../../lib/use-debounced';

const SHORTEST = 2;

interface Props {
  /** The chosen school's name, or nothing. */
  selected: string;
  error: string | undefined;
  onSelect: (school: FoundSchool | null) => void;
}

export function SchoolSearch({ selected, error, onSelect }: Props): ReactElement {
  const listId = useId();
  const [text, setText] = useState(selected);
  const [focused, setFocused] = useState(false);
  const [active, setActive] = useState(0);
  const wanted = text.trim();
  const q = useDebounced(wanted);

  const open = focused && !selected && wanted.length >= SHORTEST;
  const search = useQuery({
    queryKey: ['schools', q],
    queryFn: () => api('GET /schools', { query: { q, limit: 10 } }),
    enabled: open && q === wanted,
  });
  const searching = q !== wanted || search.isPending;
  const schools = open && !searching ? (search.data?.items ?? []) : [];

  function choose(school: FoundSchool): void {
    setText(school.name);
    onSelect(school);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setFocused(false);
    const school = schools[active];
    if (!school || !['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') {
      choose(school);
      return;
    }
    const next = (active + (event.key === 'ArrowDown' ? 1 : schools.length - 1)) % schools.length;
    setActive(next);
    document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Field
      label={t('School')}
      error={error}
      hint={selected ? t('Selected: {{school}}', { school: selected }) : undefined}
    >
      {(control) => (
        <div className="relative">
          <input
            {...control}
            role="combobox"
            aria-autocomplete="list"
            aria-expanded={schools.length > 0}
            aria-controls={listId}
            aria-activedescendant={schools[active] && `${listId}-${active}`}
            autoComplete="off"
            required
            placeholder={t("Start typing the school's name")}
            className="control"
            value={text}
            onFocus={() => setFocused(true)}
            onBlur={() => setFocused(false)}
            onKeyDown={onKeyDown}
            onChange={({ target }) => {
              setText(target.value);
              setFocused(true);
              setActive(0);
              onSelect(null);
            }}
          />
          {/* Pressing on the list must not blur the input, which would close it before the click. */}
          <div
            hidden={!open}
            onMouseDown={(event) => event.preventDefault()}
            className="absolute inset-x-0 top-12 z-10 max-h-60 overflow-y-auto rounded-xl border border-line bg-white shadow-float"
          >
            {open && schools.length === 0 && (
              <p role="status" className="p-3 text-muted">
                {searching ? t('Searching...') : (search.error?.message ?? t('No schools found'))}
              </p>
            )}
            <ul id={listId} role="listbox" aria-label={t('Schools found')}>
              {schools.map((school, index) => (
                <li
                  key={school.id}
                  id={`${listId}-${index}`}
                  role="option"
                  aria-selected={index === active}
                  onClick={() => choose(school)}
                  className="cursor-pointer px-3 py-2 leading-snug hover:bg-paper aria-selected:bg-brand-50"
                >
                  <span className="block font-semibold">{school.name}</span>
                  <span className="block text-sm text-muted">{school.address}</span>
                </li>
              ))}
            </ul>
          </div>
        </div>
      )}
    </Field>
  );
}
