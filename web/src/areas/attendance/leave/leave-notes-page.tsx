import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import type { SchoolNote } from '#contracts/attendance/leave';
import { t, tAs } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { Button } from '../../../components/button';
import { Page } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { Tabs } from '../../../components/tabs';
import { useAddress } from '../../../components/use-address';
import { api } from '../../../lib/api';
import { pupilDayPath, REGISTER_PATH } from '../../../lib/paths';
import { describeSpan } from '../../school/calendar/wording';
import { AcceptButton } from './accept-button';
import { DeclineDialog } from './decline-dialog';
import { NoteState } from './note-state';

const TABS = [
  { value: 'waiting', label: t('Waiting'), empty: t('No note is waiting for an answer.') },
  {
    value: 'answered',
    label: tAs('note', 'Answered'),
    empty: t('No answered note covers today or a later day.'),
  },
  { value: 'earlier', label: tAs('note', 'Earlier'), empty: t('No earlier notes.') },
] as const;

export default function LeaveNotesPage(): ReactElement {
  const [search, change] = useAddress();
  const { value: show, empty } = TABS.find(({ value }) => value === search.get('show')) ?? TABS[0];
  return (
    <Page
      back={<BackLink to={REGISTER_PATH} label={t('Class register')} />}
      title={t('Leave notes')}
      lead={t('The family is told of your answer.')}
    >
      <div className="flex max-w-3xl flex-col gap-4">
        <Tabs
          label={t('Leave notes')}
          tabs={TABS}
          value={show}
          onChange={(value) => change({ show: value })}
        />
        <PagedList
          key={show}
          label={t('Leave notes')}
          queryKey={['attendance', 'school-notes', show]}
          fetchPage={(page) => api('GET /leave-notes', { query: { ...page, show } })}
          failure={t('Failed to load leave notes')}
          empty={empty}
        >
          {(note) => <NoteLine note={note} canAnswer={show !== 'earlier'} />}
        </PagedList>
      </div>
    </Page>
  );
}

function NoteLine({ note, canAnswer }: { note: SchoolNote; canAnswer: boolean }): ReactElement {
  const [declining, setDeclining] = useState(false);
  const { name, studentId, className, by, reason, declineReason } = note;
  return (
    <div className="leading-snug">
      <div className="flex items-center justify-between gap-2">
        <Link to={pupilDayPath(studentId, note.from)} className="link -my-2.5 py-[0.6875rem]">
          {name}
        </Link>
        <NoteState note={note} unanswered={t('Received')} />
      </div>
      <p className="font-semibold">
        {className} · {describeSpan(note)}
      </p>
      <p>{reason}</p>
      {by && <p className="text-sm text-muted">{t('From {{sender}}', { sender: by })}</p>}
      {declineReason && (
        <p className="text-sm text-muted">{t('Declined: {{reason}}', { reason: declineReason })}</p>
      )}
      {canAnswer && (
        <div className="mt-2 flex gap-2">
          {!note.accepted && <AcceptButton name={name} note={note} />}
          {!note.declined && (
            <Button variant="secondary" className="text-sm" onClick={() => setDeclining(true)}>
              {t('Decline')}
            </Button>
          )}
        </div>
      )}
      {declining && <DeclineDialog note={note} onClose={() => setDeclining(false)} />}
    </div>
  );
}
