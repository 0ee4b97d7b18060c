import { type ClipboardEvent, type KeyboardEvent, type ReactElement, useId } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { cx } from '../../../lib/cx';
import { type Line, textOf } from './draft';
import { describeScore } from './wording';

interface Props {
  line: Line;
  onType: (text: string) => void;
  onSettle: (keep: 'mine' | 'theirs') => void;
  onKeyDown: (event: KeyboardEvent) => void;
  onPaste: (event: ClipboardEvent) => void;
}

function stateOf({ conflict, score, unsaved, typed = null }: Line): string {
  if (conflict) return t('Someone else saved: {{score}}', { score: describeScore(score) });
  if (unsaved) return t('Not saved yet');
  return typeof typed === 'number' ? '' : describeScore(typed);
}

export function ScoreRow({ line, onType, onSettle, onKeyDown, onPaste }: Props): ReactElement {
  const { name, rollNo, text, typed, unsaved, conflict, error } = line;
  const noteId = useId();
  const isFlagged = conflict || error !== null;
  const isAway = typed === 'absent' || typed === 'exempt';
  const isExempt = typed === 'exempt';
  const afterAway = isExempt ? null : 'exempt';
  return (
    <>
      <tr
        className={cx(
          unsaved && (isFlagged ? 'bg-danger-50' : 'bg-warn-50'),
          conflict ? 'border-b-0' : 'focus-within:bg-brand-50',
        )}
      >
        <td className="pl-3 text-muted tabular-nums wrap-anywhere md:pl-4">{rollNo}</td>
        <th scope="row" className="px-2 py-1.5 leading-tight font-semibold wrap-anywhere">
          {name}
          <span
            id={noteId}
            className={cx(
              'block text-sm font-normal',
              isFlagged ? 'text-danger-700' : 'text-muted',
            )}
          >
            {error ?? stateOf(line)}
          </span>
        </th>
        <td className="py-1.5 pr-3 md:pr-4">
          <div className="flex gap-1.5">
            <input
              aria-label={t('Marks of {{name}}', { name })}
              aria-describedby={noteId}
              aria-invalid={isFlagged || undefined}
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
            {/* A phone's number pad has no letters. A keyboard has them, so Tab skips this. */}
            <button
              type="button"
              tabIndex={-1}
              aria-label={
                isExempt
                  ? t('EX: {{name}} is exempt', { name })
                  : t('AB: {{name}} was absent', { name })
              }
              aria-pressed={isAway}
              className="size-11 shrink-0 rounded-xl border border-line bg-white text-sm font-semibold text-muted aria-pressed:border-brand-700 aria-pressed:bg-brand-700 aria-pressed:text-white"
              onClick={() => onType(textOf(isAway ? afterAway : 'absent'))}
            >
              {textOf(isExempt ? 'exempt' : 'absent')}
            </button>
          </div>
        </td>
      </tr>
      {conflict && (
        <tr className="bg-danger-50">
          <td colSpan={3} className="px-3 pb-2 md:px-4">
            <div
              role="group"
              aria-label={t('Which marks should {{name}} have?', { name })}
              className="flex justify-end gap-2"
            >
              <Button variant="secondary" onClick={() => onSettle('theirs')}>
                {t('Use theirs')}
              </Button>
              <Button variant="secondary" onClick={() => onSettle('mine')}>
                {t('Keep mine')}
              </Button>
            </div>
          </td>
        </tr>
      )}
    </>
  );
}
