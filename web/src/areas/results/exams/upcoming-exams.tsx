import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { Timetabled } from '#contracts/results/exams';
import { formatDay } from '#domain/days';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { useList } from '../../../lib/queries';
import { formatClock } from '../../../lib/time';

type Paper = Timetabled & { classes?: string[] };

const AT_FIRST = 5;

export function UpcomingExams({ studentId }: { studentId: string }): ReactElement {
  const params = { id: studentId };
  const query = useList(['exams', 'upcoming', studentId], 'GET /students/:id/upcoming-exams', {
    params,
  });
  return <Timetable query={query} />;
}

export function SchoolUpcomingExams(): ReactElement {
  const query = useList(['exams', 'upcoming'], 'GET /upcoming-exams');
  return <Timetable query={query} />;
}

function Timetable({ query }: { query: UseQueryResult<Paper[]> }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Section card title={t('Upcoming Exams')}>
      <Loaded query={query} failure={t('Failed to load exams')} rows={1}>
        {(papers) =>
          papers.length === 0 ? (
            <p className="text-muted">{t('No exams are coming up.')}</p>
          ) : (
            <>
              <ul className="-my-2 divide-y divide-line">
                {(showsAll ? papers : papers.slice(0, AT_FIRST)).map((paper, index) => (
                  <PaperLine key={index} {...paper} />
                ))}
              </ul>
              {papers.length > AT_FIRST && (
                <Button variant="secondary" onClick={() => setShowsAll(!showsAll)}>
                  {showsAll ? t('Show fewer') : t('Show all {{count}}', { count: papers.length })}
                </Button>
              )}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

function PaperLine({ name, subject, date, time, classes = [] }: Paper): ReactElement {
  const who =
    classes.length > 3
      ? plural('{{count}} class', '{{count}} classes', classes.length)
      : classes.join(', ');
  return (
    <li className="flex items-start justify-between gap-3 py-2 leading-snug">
      <div className="min-w-0">
        <p className="font-semibold">{subject}</p>
        <p className="text-sm text-muted">{who ? `${name} · ${who}` : name}</p>
      </div>
      <div className="shrink-0 text-right">
        <p className="font-semibold">{formatDay(date)}</p>
        {time && <p className="text-sm text-muted">{formatClock(time)}</p>}
      </div>
    </li>
  );
}
