import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { LastAnswer } from '#contracts/safety/last-answers';
import { dayIn, formatDay } from '#domain/days';
import { locale, plural, t } from '#domain/language';
import type { SchoolView } from '#contracts/school/settings';
import { CallLink } from '../../../components/call-link';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { REHEARSALS_PATH } from '../../school/notices/paths';
import { pupilPath } from '../../school/roster/paths';
import { useManagesSchool } from '../../school/settings/queries';

const POLL_MS = 60_000;
const LINK = 'link flex min-h-11 items-center';

const WHAT: Record<NonNullable<LastAnswer['what']>, string> = {
  alert: t('answered an alert'),
  notice: t('answered a notice'),
  rehearsal: t('answered a rehearsal'),
  mark: t('marked a morning'),
};

export function LastAnswerLine(props: { line: LastAnswer; school: SchoolView }): ReactElement {
  const { studentId, name, className, phone, at, what } = props.line;
  const day = at && dayIn(new Date(at), props.school.timeZone);
  const year = !day || day.startsWith(props.school.today.slice(0, 4)) ? '' : ` ${day.slice(0, 4)}`;
  return (
    <div className="flex items-center gap-2">
      <Link to={pupilPath(studentId)} className="min-h-11 min-w-0 flex-1 leading-tight">
        <span className="block font-semibold text-brand-700">{name}</span>{' '}
        <span className="text-sm text-muted">
          {className} ·{' '}
          {day && what ? `${formatDay(day)}${year}: ${WHAT[what]}` : t('Has never answered')}
        </span>
      </Link>
      {phone && (
        <CallLink phone={phone}>
          <span className="sr-only">{t("Call {{name}}'s family", { name })}</span>
        </CallLink>
      )}
    </div>
  );
}

/** An address proves nothing. An answer does. */
export function LastAnswers({ school }: { school: SchoolView }): ReactElement {
  const manages = useManagesSchool();
  // It reads the whole school, so it is not fetched again for each of a morning's marks.
  const query = useQuery({
    queryKey: ['roster', 'last-answers', 'longest'],
    queryFn: () => api('GET /last-answers', { query: { limit: 3 } }),
    refetchInterval: POLL_MS,
  });
  return (
    <Section card title={t('When families last answered')}>
      <Loaded query={query} failure={t('Failed to load when families last answered')} rows={1}>
        {({ families, recent, items }) => (
          <>
            <p className="leading-snug">
              {plural(
                '{{recent}} of {{count}} family has answered something in the last 30 days.',
                '{{recent}} of {{count}} families have answered something in the last 30 days.',
                families,
                { recent: recent.toLocaleString(locale()) },
              )}
            </p>
            {recent < families && (
              <ul
                aria-label={t('Silent the longest')}
                className="grid gap-x-8 gap-y-2 xl:grid-cols-3"
              >
                {items.map((line) => (
                  <li key={line.studentId} className="min-w-0">
                    <LastAnswerLine line={line} school={school} />
                  </li>
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
      <div className="-my-2 flex flex-wrap gap-x-6">
        <Link to="/school-dashboard/last-answers" className={LINK}>
          {t('See every family')}
        </Link>
        {manages && (
          <Link to={REHEARSALS_PATH} className={LINK}>
            {t('Rehearsals')}
          </Link>
        )}
      </div>
    </Section>
  );
}
