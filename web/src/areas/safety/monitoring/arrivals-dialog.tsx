import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { IssueView } from '#contracts/safety/issues';
import { className } from '#domain/grades';
import { isMissing } from '#domain/safety/issue';
import { plural, t } from '#domain/language';
import { wasSeenAtSchool } from '#domain/marks';
import { goesBeyondMarks } from '#domain/causes';
import { ActionDialog } from '../../../components/action-dialog';
import { Checkbox } from '../../../components/checkbox';
import { OneOf } from '../../../components/choices';
import { TextField } from '../../../components/field';
import { Notice } from '../../../components/notice';
import { api } from '../../../lib/api';
import { fieldErrors } from '../../../lib/api-error';
import { refetchStale } from '../../../lib/query-client';
import { EndsSearchNotice } from '../../attendance/marks/ends-search-notice';

const MARKS = [
  { value: 'late', label: t('Late') },
  { value: 'present', label: t('Present') },
] as const;

interface Props {
  issues: IssueView[];
  today: string;
  onDone: () => void;
  onClose: () => void;
}

const SAME_SAVE_MS = 30_000;

/** A hold also takes in earlier absences whose families have yet to be told, so the time counts too. */
function wasAbsentBeforeBus({ held, classId, since }: IssueView, all: IssueView[]): boolean {
  const times = all
    .filter((each) => each.held && each.classId === classId)
    .map((each) => Date.parse(each.since))
    .sort((a, b) => a - b);
  const middle = times[Math.floor(times.length / 2)];
  return middle !== undefined && (!held || Date.parse(since) < middle - SAME_SAVE_MS);
}

/** Names every pupil, because marking one who is not there would end the search for them. */
export function ArrivalsDialog({ issues, today, onDone, onClose }: Props): ReactElement {
  const searches = issues.filter((issue) => isMissing(issue) && goesBeyondMarks(issue));
  const others = issues.filter((issue) => !searches.includes(issue));
  const awaited = others.filter(
    ({ date, schoolStatus }) => date === today && !wasSeenAtSchool(schoolStatus),
  );
  const earlier = awaited.filter((issue) => wasAbsentBeforeBus(issue, awaited));
  const [unseen, setUnseen] = useState(earlier.map(({ id }) => id));
  const [status, setStatus] = useState<'late' | 'present'>('late');
  const [reason, setReason] = useState('');
  const ticked = awaited.filter(({ id }) => !unseen.includes(id));
  const issueIds = ticked.map(({ id }) => id);
  const pupils = plural('{{count}} pupil', '{{count}} pupils', issueIds.length);
  const mutation = useMutation({
    mutationFn: () => api('POST /issue-arrivals', { body: { issueIds, status, reason } }),
    onSuccess: ({ message }) => {
      toast.success(message, { description: pupils });
      void refetchStale('issues', 'attendance');
      onDone();
    },
  });
  return (
    <ActionDialog
      title={t('Mark all arrived')}
      description={t(
        'This corrects the register and ends their alerts. Untick anyone who has not been seen.',
      )}
      action={plural(
        'Mark {{count}} pupil arrived',
        'Mark {{count}} pupils arrived',
        issueIds.length,
      )}
      mutation={mutation}
      fields={['reason']}
      blocked={issueIds.length === 0 ? t('There is nobody here to mark.') : undefined}
      onClose={onClose}
    >
      <ul className="max-h-52 divide-y divide-line overflow-y-auto rounded-xl border border-line empty:hidden">
        {[...earlier, ...awaited.filter((issue) => !earlier.includes(issue))].map((issue) => (
          <li key={issue.id}>
            <label className="flex min-h-11 cursor-pointer items-center gap-2.5 px-3">
              <Checkbox
                checked={!unseen.includes(issue.id)}
                onChange={(checked) =>
                  setUnseen(
                    checked ? unseen.filter((id) => id !== issue.id) : [...unseen, issue.id],
                  )
                }
              />
              <span className="min-w-0 flex-1 font-semibold">{issue.studentName}</span>{' '}
              {isMissing(issue) && <b className="text-sm text-danger-700">{t('Missing')}</b>}{' '}
              <span className="text-sm text-muted">{className(issue)}</span>
            </label>
          </li>
        ))}
      </ul>
      <EndsSearchNotice names={ticked.filter(isMissing).map(({ studentName }) => studentName)} />
      {earlier.length > 0 && (
        <Notice tone="warn">
          {t('Not ticked, as they were absent before the rest of the class: {{names}}.', {
            names: earlier.map(({ studentName }) => studentName).join(', '),
          })}
        </Notice>
      )}
      {searches.length > 0 && (
        <Notice tone="warn">
          {t('Left out, as no mark ends their search: {{names}}. Answer on the card of each.', {
            names: searches.map(({ studentName }) => studentName).join(', '),
          })}
        </Notice>
      )}
      {awaited.length < others.length && (
        <Notice tone="neutral">
          {plural(
            'Left out: {{count}} issue of an earlier day, or of a pupil already marked in.',
            'Left out: {{count}} issues of an earlier day, or of a pupil already marked in.',
            others.length - awaited.length,
          )}
        </Notice>
      )}
      <OneOf label={t('Mark them as')} choices={MARKS} value={status} onChange={setStatus} />
      <TextField
        label={t('Reason')}
        hint={t('The families read this.')}
        placeholder={t('The bus was late')}
        required
        maxLength={300}
        error={fieldErrors(mutation.error).reason}
        value={reason}
        onChange={setReason}
      />
    </ActionDialog>
  );
}
