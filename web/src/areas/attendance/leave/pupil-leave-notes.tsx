import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Section } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { api } from '../../../lib/api';
import { formatDate } from '../../../lib/dates';
import { NoteState } from './note-state';

export function PupilLeaveNotes({ studentId: id }: { studentId: string }): ReactElement {
  return (
    <Section title={t('Leave notes')}>
      <PagedList
        label={t('Leave notes')}
        queryKey={['attendance', 'leave-notes-paged', id]}
        fetchPage={(query) => api('GET /students/:id/leave-notes', { params: { id }, query })}
        failure={t('Failed to load the leave notes')}
        empty={t('No leave notes from home.')}
      >
        {({ from, to, reason, by, ...state }) => (
          <>
            <div className="flex flex-wrap items-center justify-between gap-x-3">
              <span className="font-semibold">
                {to === from
                  ? formatDate(from)
                  : t('{{firstDay}} to {{lastDay}}', {
                      firstDay: formatDate(from),
                      lastDay: formatDate(to),
                    })}
              </span>
              <NoteState note={state} unanswered={t('Received')} />
            </div>
            <p className="leading-snug">{reason}</p>
            {by && <p className="text-sm text-muted">{t('From {{sender}}', { sender: by })}</p>}
          </>
        )}
      </PagedList>
    </Section>
  );
}
