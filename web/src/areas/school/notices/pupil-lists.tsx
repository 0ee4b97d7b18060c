import { useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import type { List, NoticeDetail, PupilReach } from '#contracts/school/circulars';
import { t } from '#domain/language';
import { answerWord, standingWord } from '#domain/school/reach-words';
import { Section } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { Tabs } from '../../../components/tabs';
import { api } from '../../../lib/api';
import { formatMoment } from '../../../lib/time';
import { Numbers } from './family-list';
import { ResendButton } from './notice-actions';

const LABELS: Record<List, string> = {
  all: t('Everyone'),
  yes: t('Yes'),
  no: t('No'),
  seen: t('Has seen it'),
  differ: t('Guardians differ'),
  unanswered: t('Awaited'),
};

function listsOf({ asks, lists }: NoticeDetail): List[] {
  if (!asks) return ['all'];
  if (asks === 'seen') return ['unanswered', 'seen'];
  return lists.differ > 0 ? ['unanswered', 'yes', 'no', 'differ'] : ['unanswered', 'yes', 'no'];
}

/** Who answered what or, of a notice that asks nothing, how far it got for each pupil. */
export function PupilLists(props: { notice: NoticeDetail; timeZone: string }): ReactElement {
  const { notice, timeZone } = props;
  const { id, asks, lists, standings, may } = notice;
  const offered = listsOf(notice);
  const [picked, setPicked] = useState<List>();
  const list = offered.find((each) => each === picked) ?? offered[0] ?? 'all';
  const client = useQueryClient();
  // Receipts are not announced, so the list follows the figures above it.
  useEffect(() => {
    void client.invalidateQueries(
      { queryKey: ['notices', id, 'pupils'] },
      { cancelRefetch: false },
    );
  }, [client, id, standings]);
  return (
    <Section title={asks ? t('Answers, by pupil') : t('Each pupil')}>
      {asks && (
        <Tabs
          label={t('Answers, by pupil')}
          tabs={offered.map((value) => ({ value, label: `${LABELS[value]} (${lists[value]})` }))}
          value={list}
          onChange={setPicked}
        />
      )}
      {list === 'unanswered' && lists.unanswered > 0 && may.resend && (
        <ResendButton id={id} to="unanswered" />
      )}
      <PagedList
        label={LABELS[list]}
        queryKey={['notices', id, 'pupils', list]}
        fetchPage={async (page) => {
          const query = { ...page, limit: 25, list };
          const { items, nextCursor } = await api('GET /notices/:id/pupils', {
            params: { id },
            query,
          });
          return { nextCursor, items: items.map((pupil) => ({ ...pupil, id: pupil.studentId })) };
        }}
        failure={t('Failed to load the list')}
        empty={t('Nobody is in this list.')}
      >
        {(pupil) => (
          <div className="flex flex-wrap items-center justify-between gap-x-4 leading-snug">
            <Line pupil={pupil} timeZone={timeZone} />
            {(list === 'unanswered' || list === 'differ') && (
              <Numbers guardians={pupil.guardians} />
            )}
          </div>
        )}
      </PagedList>
    </Section>
  );
}

function Line({ pupil, timeZone }: { pupil: PupilReach; timeZone: string }): ReactElement {
  const { name, className, standing, answers } = pupil;
  return (
    <div className="min-w-0">
      <p>
        <b className="font-semibold">{name}</b>{' '}
        <span className="text-sm whitespace-nowrap text-muted">{className}</span>
      </p>
      {answers.length === 0 && <p className="text-sm text-muted">{standingWord(standing)}</p>}
      {answers.map(({ by, answer, at }, place) => (
        <p key={place} className="text-sm text-muted">
          <b className="text-ink">{answerWord(answer)}</b> · {by ?? t('A guardian')} ·{' '}
          {formatMoment(at, timeZone)}
        </p>
      ))}
    </div>
  );
}
