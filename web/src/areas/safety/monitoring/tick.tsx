import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { t } from '#domain/language';
import { Checkbox } from '../../../components/checkbox';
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
      <Checkbox
        aria-label={t('Select {{studentName}}', { studentName: issue.studentName })}

        checked={selection.has(issue)}
        onChange={(checked) => selection.set([issue], checked)}
      />
    </label>
  );
}
