import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { t } from '#domain/language';
import type { Selection } from './use-selection';

export function Tick({
  issue,
  selection,
}: {
  issue: IssueView;
  selection: Selection;
}): ReactElement {
  return (
    <label className="grid size-11 shrink-0 cursor-pointer place-items-center">
      <input
        type="checkbox"
        aria-label={t('Select {{studentName}}', { studentName: issue.studentName })}
        className="size-5 accent-brand-700"
        checked={selection.has(issue)}
        onChange={({ target }) => selection.set([issue], target.checked)}
      />
    </label>
  );
}
