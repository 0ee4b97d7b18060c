import { type ClipboardEvent, type KeyboardEvent, type ReactElement, useId } from 'react';
import { t } from '#domain/language';
import { cx } from '../../lib/cx';
import { type Line, textOf } from './draft';

interface Props {
  line: Line;
  onType: (text: string) => void;
  onKeyDown: (event: KeyboardEvent) => void;
  onPaste: (event: ClipboardEvent) => void;
}

function stateOf({ unsaved, typed }: Line): string {
  if (unsaved) return t('Not saved yet');
  if (typed === null) return t('Not entered');
  return typed === 'absent' ? t('Absent') : '';
}

export function ScoreRow({ line, onType, onKeyDown, onPaste }: Props): ReactElement {
  const { name, rollNo, text, typed, unsaved, error } = line;
  const noteId = useId();
  const isAbsent = typed === 'absent';
  return (
    <tr
      className={cx('focus-within:bg-brand-50', unsaved && (error ? 'bg-danger-50' : 'bg-warn-50'))}
    >
      <td className="pl-3 text-muted tabular-nums wrap-anywhere md:pl-4">{rollNo}</td>
      <th scope="row" className="px-2 py-1.5 leading-tight font-semibold wrap-anywhere">
        {name}
        <span
          id={noteId}
          className={cx('block text-sm font-normal', error ? 'text-danger-700' : 'text-muted')}
        >
          {error ?? stateOf(line)}
        </span>
      </th>
      <td className="py-1.5 pr-3 md:pr-4">
        <div className="flex gap-1.5">
          <input
            aria-label={t('Marks of {{name}}', { name })}
            aria-describedby={noteId}
            aria-invalid={error ? true : undefined}
            inputMode="decimal"
            enterKeyHint="next"
            autoComplete="off"
            className="control min-w-0 scroll-my-24 px-1 text-center font-semibold tabular-nums"
            value={text}
            onChange={({ target }) => onType(target.value)}
            onFocus={({ target }) => target.select()}
            onBlur={() => {
              if (typed !== undefined && textOf(typed) !== text) onType(textOf(typed));
            }}
            onKeyDown={onKeyDown}
            onPaste={onPaste}
          />
          {/* A phone's number pad has no letters. A keyboard has A, so Tab skips this. */}
          <button
            type="button"
            tabIndex={-1}
            aria-label={t('AB: {{name}} was absent', { name })}
            aria-pressed={isAbsent}
            className="size-11 shrink-0 rounded-xl border border-line bg-white text-sm font-semibold text-muted aria-pressed:border-brand-700 aria-pressed:bg-brand-700 aria-pressed:text-white"
            onClick={() => onType(textOf(isAbsent ? null : 'absent'))}
          >
            {textOf('absent')}
          </button>
        </div>
      </td>
    </tr>
  );
}
