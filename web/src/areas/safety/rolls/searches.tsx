import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { toast } from 'sonner';
import type { RollRow } from '#contracts/safety/rolls';
import type { SchoolView } from '#contracts/school/settings';
import { plural, t } from '#domain/language';
import { isForStaffOnly } from '#domain/safety/search';
import { Button, ButtonLink } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { toastFailure } from '../../../lib/mutations';
import { searchPath } from '../../../lib/paths';
import { useNow } from '../../../lib/time';
import { listed } from '../../../lib/words';
import { EndSearchDialog } from '../../attendance/marks/end-search-dialog';
import { postSightings } from '../../attendance/offline/post-sightings';
import type { Line } from './answers';
import { missingNewsStore, wasJustReported, withdrawMissing } from '../live/missing-news';
import { NOT_APPROVED } from '../report/not-approved';

interface Props {
  title: string;
  school: SchoolView;
}

/** What came of each "not seen", and of any other search in the class. */
export function Searches({ lines, ...props }: Props & { lines: Line[] }): ReactElement {
  const missing = lines.filter(({ row }) => row.standing === 'missing');
  const unraised = lines.filter(
    ({ answer, from }) => from === 'record' && answer?.kind === 'not-seen',
  );
  const names = listed(unraised.map(({ row }) => row.name));
  return (
    <div className="mb-3 grid gap-3 empty:hidden">
      {missing.map(({ row }) => (
        <Search key={row.studentId} row={row} {...props} />
      ))}
      {unraised.length > 0 && (
        <Notice tone="warn" title={t('Nobody has been alerted about {{names}}', { names })}>
          {t(
            'Nothing shows that they came to school today. If they did, take the register, or use Report missing.',
          )}
        </Notice>
      )}
    </div>
  );
}

type Sought = Pick<RollRow, 'studentId' | 'name' | 'search'>;

function whoKnows({ name, search }: Sought, minutes: number, school: SchoolView): string {
  if (!search) return t('This is waiting for a signal. Tell the office, and start looking.');
  if (!school.approved) return NOT_APPROVED;
  if (isForStaffOnly(search.heldUntil)) return t('Staff have been alerted.');
  if (minutes <= 0) return t('The alert has gone to the staff and the family.');
  return `${t('Staff have been alerted.')} ${plural(
    'The family hears in a minute, unless {{name}} is found.',
    'The family hears in {{count}} minutes, unless {{name}} is found.',
    minutes,
    { name },
  )}`;
}

/** With `tripId`, a child who is found stays on that trip. */
export function Search(props: Props & { row: Sought; tripId?: string }): ReactElement {
  const { row, title, school, tripId } = props;
  const { studentId, name, search } = row;
  const [asking, setAsking] = useState(false);
  const now = useNow();
  const heldMs = search?.heldUntil ? Date.parse(search.heldUntil) - now : 0;
  const minutes = heldMs > 0 ? Math.max(1, Math.round(heldMs / 60_000)) : 0;
  const news = useSyncExternalStore(missingNewsStore.subscribe, missingNewsStore.get);
  // The alarm would cover this notice, and tell whoever took the roll nothing new.
  useEffect(() => {
    if (search && wasJustReported(studentId)) withdrawMissing(search.issueId);
  }, [news, search, studentId]);
  const found = useMutation({
    mutationFn: () =>
      postSightings({
        title,
        isUrgent: true,
        sightings: [{ studentId, kind: 'seen', tripId }],
        names: { [studentId]: name },
      }),
    onSuccess: ({ state }) => {
      setAsking(false);
      if (state === 'sent') toast.success(t('{{name}} is recorded as found', { name }));
    },
    onError: toastFailure(t('The search is still on')),
  });

  const actions = (
    <div className="flex flex-wrap gap-2">
      <Button onClick={() => setAsking(true)}>{t('I have found {{name}}', { name })}</Button>
      {search && (
        <ButtonLink variant="secondary" to={searchPath(search.issueId)}>
          {t('See the search')}
        </ButtonLink>
      )}
    </div>
  );
  return (
    <>
      <Notice tone="danger" title={t('{{name}} is missing', { name })} action={actions}>
        {whoKnows(row, minutes, school)}
      </Notice>
      {asking && (
        <EndSearchDialog
          name={name}
          ending="found"
          beyondMarks
          isFamilyUntold={minutes > 0 || !search}
          busy={found.isPending}
          onConfirm={() => found.mutate()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
