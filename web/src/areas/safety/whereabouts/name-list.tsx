import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { PlacedPupil } from '#contracts/safety/whereabouts';
import { t } from '#domain/language';
import { issuePath } from '#domain/messages/subject-path';
import type { Group } from '#domain/safety/standing';
import { Badge } from '../../../components/badge';
import { Button } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { BY_CURSOR, itemsOf } from '../../../lib/pages';
import { formatMoment } from '../../../lib/time';
import { pupilPath } from '../../school/roster/paths';
import { useSchool } from '../../school/settings/queries';
import { STANDING_LOOK } from './groups';
import { BELLS_MS } from './use-picture';

interface Props {
  filter: { group?: Group; classId?: string; q?: string };
  /** Drops the group and the class. */
  onWiden: () => void;
}

export function NameList({ filter, onWiden }: Props): ReactElement {
  const school = useSchool().data;
  const at = (instant: string): string =>
    school ? formatMoment(instant, school.timeZone, school.today) : '';
  const query = useInfiniteQuery({
    queryKey: ['picture', filter],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /monitoring/pupils', { query: { ...filter, cursor } }),
    ...BY_CURSOR,
    select: ({ pages }) => itemsOf(pages),
    placeholderData: keepPreviousData,
    refetchInterval: BELLS_MS,
  });
  return (
    <Loaded query={query} failure={t('Failed to load the names')}>
      {(pupils) => (
        <>
          {pupils.length === 0 && (
            <EmptyState
              icon={Users}
              title={t('Nobody here')}
              action={
                (filter.group ?? filter.classId) && (
                  <Button variant="secondary" onClick={onWiden}>
                    {t('Look among everyone')}
                  </Button>
                )
              }
            >
              {filter.q
                ? t('No pupil fits “{{text}}”.', { text: filter.q })
                : t('This list changes by itself as the day goes on.')}
            </EmptyState>
          )}
          {[...new Set(pupils.map(({ className }) => className))].map((className) => (
            <Section card key={className} title={t('Class {{className}}', { className })}>
              <ul className="-mx-2 -mb-2 grid grid-cols-1 gap-x-8 lg:grid-cols-2">
                {pupils
                  .filter((pupil) => pupil.className === className)
                  .map((pupil) => (
                    <Line key={pupil.id} pupil={pupil} at={at} />
                  ))}
              </ul>
            </Section>
          ))}
          {query.hasNextPage && (
            <Button
              variant="secondary"
              className="self-center"
              busy={query.isFetchingNextPage}
              onClick={() => void query.fetchNextPage()}
            >
              {t('Show more')}
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}

function Line({ pupil, at }: { pupil: PlacedPupil; at: (time: string) => string }): ReactElement {
  const { id, name, since, issueId, lastSighting } = pupil;
  const { label, tone } = STANDING_LOOK[pupil.standing];
  return (
    <li>
      <Link
        to={issueId ? issuePath('school', issueId) : pupilPath(id)}
        className="block min-h-11 rounded-xl p-2 leading-snug hover:bg-paper"
      >
        <span className="flex items-center justify-between gap-3">
          <span className="min-w-0">
            <span className="font-semibold">{name}</span>{' '}
            <span className="inline-block text-sm text-muted">
              {since && t('since {{time}}', { time: at(since) })}
            </span>
          </span>{' '}
          <Badge tone={tone}>{label}</Badge>
        </span>{' '}
        {lastSighting && (
          <span className="block text-sm leading-snug text-muted">
            {at(lastSighting.at)}: {lastSighting.text}
          </span>
        )}
      </Link>
    </li>
  );
}
