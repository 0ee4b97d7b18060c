import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { PupilReach } from '#contracts/school/circulars';
import type { RehearsalDetail } from '#contracts/school/rehearsals';
import { plural, t } from '#domain/language';
import { countFamilies } from '#domain/school/families';
import { FAULTS, SILENCES } from '#domain/school/reach';
import { reasonWord } from '#domain/school/reach-words';
import { BackLink } from '../../../components/back-link';
import { ExportButtons } from '../../../components/export-buttons';
import { Loaded } from '../../../components/loaded';
import { Page, Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { serverNow } from '../../../lib/server-clock';
import { formatDuration, formatMoment, formatTime, useNow } from '../../../lib/time';
import { FamilyList } from '../notices/family-list';
import { REHEARSALS_PATH } from '../notices/paths';
import { WithSchool } from '../settings/with-school';
import { REMEDIES, resultOf } from './wording';

const POLL_MS = 5000;
/** Families whom nothing reached come before those who only did not answer. */
const WORST_FIRST = [...FAULTS, ...SILENCES];

export default function RehearsalPage(): ReactElement {
  const { rehearsalId: id = '' } = useParams();
  const query = useQuery({
    queryKey: ['notices', 'rehearsals', id],
    queryFn: () => api('GET /rehearsals/:id', { params: { id } }),
    refetchInterval: ({ state: { data } }) =>
      data && serverNow() < Date.parse(data.endsAt) && POLL_MS,
  });
  return (
    <Page title={t('Rehearsal')} back={<BackLink to={REHEARSALS_PATH} label={t('Rehearsals')} />}>
      <WithSchool>
        {({ school }) => (
          <Loaded query={query} failure={t('Failed to load the rehearsal')}>
            {(rehearsal) => <Result rehearsal={rehearsal} timeZone={school.timeZone} />}
          </Loaded>
        )}
      </WithSchool>
    </Page>
  );
}

function Result(props: { rehearsal: RehearsalDetail; timeZone: string }): ReactElement {
  const { rehearsal, timeZone } = props;
  const { id, at, endsAt, author, families, inTime, others } = rehearsal;
  const now = useNow();
  const isRunning = now < Date.parse(endsAt);

  // The group's heading gives the first reason.
  function describe({ reasons: [, ...rest], answers: [first] }: PupilReach): string {
    const wait = first && formatDuration(Date.parse(first.at) - Date.parse(at));
    return [wait && t('After {{wait}}', { wait }), ...rest.map(reasonWord)]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <>
      <div className="card flex flex-col gap-3 p-4 md:p-5">
        <p className="text-sm text-muted">
          {formatMoment(at, timeZone)} · {author}
        </p>
        <p className="text-xl leading-tight font-bold md:text-2xl">{resultOf(rehearsal, now)}</p>
        <div aria-hidden className="flex h-3 overflow-hidden rounded-full bg-line">
          <span className="bg-good-500" style={{ width: `${(100 * inTime) / (families || 1)}%` }} />
        </div>
        {inTime < families && (
          <p>
            {isRunning
              ? t('The ten minutes end at {{time}}. These have yet to answer.', {
                  time: formatTime(endsAt, timeZone),
                })
              : plural(
                  'Here is the other one.',
                  'Here are the other {{count}}.',
                  families - inTime,
                )}
          </p>
        )}
      </div>
      {WORST_FIRST.map((reason) => {
        const pupils = others.filter(({ reasons }) => reasons[0] === reason);
        const { advice, to } = REMEDIES[reason];
        return (
          pupils.length > 0 && (
            <Section
              key={reason}
              card
              title={`${reasonWord(reason)} (${countFamilies(pupils)})`}
              lead={isRunning && reason === 'on-its-way' ? undefined : advice}
            >
              {to && (
                <Link to={to} className="link -my-2 flex min-h-11 items-center">
                  {t('Support')}
                </Link>
              )}
              <FamilyList
                label={reasonWord(reason)}
                pupils={pupils}
                first={5}
                describe={describe}
              />
            </Section>
          )
        );
      })}
      <div className="flex flex-wrap items-center gap-2">
        <span className="text-sm text-muted">{t('Export the whole list')}</span>
        <ExportButtons
          fetchFile={(format) =>
            api('GET /rehearsals/:id/export', { params: { id }, query: { format } })
          }
        />
      </div>
    </>
  );
}
