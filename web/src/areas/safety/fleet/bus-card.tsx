import { Clock, ListChecks, Phone } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import type { WatchedBus } from '#contracts/safety/fleet';
import { plural, t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { ButtonLink } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { cx } from '../../../lib/cx';
import { busPath } from '../../../lib/paths';
import { formatAgo, formatTime } from '../../../lib/time';
import { DelayDialog } from './delay-dialog';
import { RunPart } from './run-part';
import { isAhead, type Moment, nameOfLeg, stateOfBus, stateOfNext, STATES } from './states';

interface Props {
  bus: WatchedBus;
  moment: Moment;
}

export function BusCard({ bus, moment }: Props): ReactElement {
  const { id, name, riders, crew, heardAt, runs, next } = bus;
  const headingId = useId();
  const state = stateOfBus(bus, moment);
  const { label, tone, icon } = STATES[state];
  const leg = runs.findLast(({ endedAt, date }) => !endedAt && date === moment.today) ?? next;
  const facts = [
    plural('{{count}} rider', '{{count}} riders', riders),
    heardAt && t('Last signal {{ago}}', { ago: formatAgo(heardAt, moment.now) }),
  ];
  return (
    <article
      aria-labelledby={headingId}
      className={cx(
        'card divide-y divide-line *:px-4 *:py-3',
        state === 'left-aboard' && 'border-danger-700',
      )}
    >
      <header>
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
          <h2 id={headingId} className="min-w-0 text-xl leading-tight font-bold">
            {name}
          </h2>
          <Badge tone={tone} icon={icon}>
            {label}
          </Badge>
        </div>
        <p className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</p>
      </header>
      {runs.map((run) => (
        <RunPart key={run.id} run={run} moment={moment} />
      ))}
      <NextRun bus={bus} moment={moment} />
      <footer className="flex flex-col gap-1">
        {crew.length === 0 && (
          <p className="pb-1 text-sm text-muted">{t('This bus has no crew.')}</p>
        )}
        {crew.map((member) => (
          <p key={member.id} className="-mt-1 flex min-h-11 items-center justify-between gap-3">
            <span className="min-w-0 leading-tight">{member.name}</span>{' '}
            {member.phone && (
              <a
                href={`tel:+91${member.phone}`}
                className="link flex min-h-11 shrink-0 items-center gap-1.5"
              >
                <Phone size={16} />
                {member.phone}
              </a>
            )}
          </p>
        ))}
        <div className="flex flex-wrap gap-2 *:flex-auto max-sm:*:px-2">
          {leg && (
            <DialogButton variant="secondary" icon={Clock} label={t('The bus is late')}>
              {(close) => <DelayDialog bus={bus} leg={leg} onClose={close} />}
            </DialogButton>
          )}
          <ButtonLink variant="secondary" icon={ListChecks} to={busPath(id)}>
            {t('Open the list')}
          </ButtonLink>
        </div>
      </footer>
    </article>
  );
}

function NextRun({ bus, moment }: Props): ReactElement | null {
  const { next } = bus;
  if (!next) return null;
  const time = (instant: string) => ({ time: formatTime(instant, moment.timeZone) });
  return (
    <div className="leading-snug">
      <h3 className="font-bold">{nameOfLeg(next)}</h3>
      <p className="text-sm text-muted">
        {isAhead(next.lateUntil, moment)
          ? t('Late until {{time}}', time(next.lateUntil))
          : stateOfNext(bus, moment) === 'idle'
            ? t('Not started yet')
            : t(
                'No word of this run, which was expected by {{time}}. The phone may have no signal.',
                time(next.expectedBy),
              )}
      </p>
    </div>
  );
}
