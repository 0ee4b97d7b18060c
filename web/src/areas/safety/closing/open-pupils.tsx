import { Bus, ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Closing } from '#contracts/safety/closing';
import { plural, t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Section } from '../../../components/page';
import { busPath, rollPath } from '../../../lib/paths';
import { PupilRow } from './pupil-row';
import { STANDING_LABEL } from './wording';

interface Props {
  closing: Closing;
  timeZone: string;
  isToday: boolean;
}

/** Those who have not been handed over, the most worrying first. A busload is folded under its bus. */
export function OpenPupils({ closing, ...day }: Props): ReactElement {
  const rows = (pupils: Closing['pupils']): ReactElement => (
    <ul className="divide-y divide-line">
      {pupils.map((pupil) => (
        <PupilRow key={pupil.studentId} pupil={pupil} date={closing.date} {...day} />
      ))}
    </ul>
  );
  const standings = [...new Set(closing.pupils.map(({ standing }) => standing))];
  return (
    <>
      {standings.map((standing) => {
        const own = closing.pupils.filter((pupil) => pupil.standing === standing);
        const title = `${STANDING_LABEL[standing]} (${own.length})`;
        if (standing !== 'awaits-bus')
          return (
            <Section key={standing} card title={title}>
              <div className="-mb-3">{rows(own)}</div>
            </Section>
          );
        const buses = new Map(own.flatMap(({ bus }) => (bus ? [[bus.id, bus.name]] : [])));
        return (
          <Section
            key={standing}
            card
            title={title}
            lead={t('The bus may be late, or its phone may have no signal. Ring its crew.')}
          >
            {[...buses].map(([id, name]) => {
              const riders = own.filter(({ bus }) => bus?.id === id);
              return (
                <details key={id} className="group rounded-xl border border-line px-3">
                  <summary className="flex min-h-12 list-none items-center gap-2">
                    <Bus size={20} className="text-muted" />
                    <b className="min-w-0 flex-1 leading-tight">{name}</b>
                    {plural('{{count}} pupil', '{{count}} pupils', riders.length)}
                    <ChevronDown size={20} className="text-muted group-open:rotate-180" />
                  </summary>
                  {day.isToday && (
                    <ButtonLink variant="secondary" className="max-sm:w-full" to={busPath(id)}>
                      {t('Tick them on for the crew')}
                    </ButtonLink>
                  )}
                  {rows(riders)}
                </details>
              );
            })}
          </Section>
        );
      })}
    </>
  );
}

export function RollsNotTaken({ closing, isToday }: Omit<Props, 'timeZone'>): ReactElement | null {
  const { rollsNotTaken, counts } = closing;
  if (rollsNotTaken.length === 0) return null;
  return (
    <Section card title={`${STANDING_LABEL['no-roll']} (${counts['no-roll'] ?? 0})`}>
      <ul className="grid gap-x-8 gap-y-2 md:grid-cols-2">
        {rollsNotTaken.map(({ classId, className, rollCallId, pupils }) => (
          <li key={classId} className="flex items-center justify-between gap-3">
            <p className="leading-tight">
              <b>{className}</b>{' '}
              <span className="text-muted">
                · {plural('{{count}} pupil', '{{count}} pupils', pupils)}
              </span>
            </p>
            {isToday && (
              <ButtonLink variant="secondary" to={rollPath(classId, rollCallId)}>
                {t('Take the roll')}
              </ButtonLink>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
