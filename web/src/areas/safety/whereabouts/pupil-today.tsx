import { Eye } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { SightingView, WhereaboutsView } from '#contracts/safety/sightings';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { describeVoidReason } from '#domain/safety/void-reasons';
import { Badge } from '../../../components/badge';
import { Button } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { cx } from '../../../lib/cx';
import { formatMoment } from '../../../lib/time';
import { standingOf } from '../../school/pupils/standing';
import { STANDING_LOOK } from './groups';
import { useWhereabouts } from './queries';
import { SeenDialog, VoidDialog } from './sighting-dialogs';

/** For staff. A class that takes only the register has nothing to show here on an ordinary day. */
export function PupilToday({ pupil }: { pupil: StudentDetail }): ReactElement | null {
  const query = useWhereabouts(pupil.id, pupil.school.today);
  if (query.isPending || standingOf(pupil).hasLeft) return null;
  return (
    <Loaded query={query} failure={t('Failed to load the latest news of the child')}>
      {(where) =>
        (where.items.length > 0 || where.standing === 'missing' || where.hasRollCalls) && (
          <Day pupil={pupil} where={where} />
        )
      }
    </Loaded>
  );
}

function Day({ pupil, where }: { pupil: StudentDetail; where: WhereaboutsView }): ReactElement {
  const [voiding, setVoiding] = useState<SightingView | null>(null);
  const { standing, state, since, markedInAt, items } = where;
  const at = (instant: string): string => formatMoment(instant, pupil.school.timeZone, where.date);
  const look = standing !== 'checking' && STANDING_LOOK[standing];
  const register = markedInAt
    ? [{ at: markedInAt, text: t('The register had {{name}} in school.', { name: pupil.name }) }]
    : [];
  const entries = [...register, ...items].sort((a, b) => a.at.localeCompare(b.at));
  return (
    <Section
      card
      title={t('Whereabouts today')}
      aside={
        <DialogButton
          variant={state === 'missing' ? 'primary' : 'secondary'}
          icon={Eye}
          label={t('Seen')}
        >
          {(close) => <SeenDialog pupil={pupil} state={state} onClose={close} />}
        </DialogButton>
      }
    >
      <p className="-mt-2 flex flex-wrap items-center gap-2 text-muted">
        {look && <Badge tone={look.tone}>{look.label}</Badge>}{' '}
        {since && standing === state && t('since {{time}}', { time: at(since) })}
      </p>
      {entries.length > 0 && (
        <ol className="-mb-2 divide-y divide-line border-t border-line">
          {entries.map((entry) => {
            const sighting = items.find((each) => each === entry);
            const voided = sighting?.voided;
            // Only an answer about the child ends a search, so the server would refuse.
            const holdsSearch = state === 'missing' && sighting?.kind === 'not-seen';
            return (
              <li key={sighting?.id ?? ''} className="flex min-h-11 items-center gap-2">
                <p className="min-w-0 flex-1 py-2 text-sm leading-snug">
                  <time dateTime={entry.at} className="mr-1.5 font-semibold text-muted">
                    {at(entry.at)}
                  </time>{' '}
                  <span className={cx(voided && 'text-muted line-through')}>{entry.text}</span>{' '}
                  {voided && (
                    <span className="block">
                      {t('Voided by {{by}}: {{reason}}', {
                        by: voided.by,
                        reason: describeVoidReason(voided.reason),
                      })}
                    </span>
                  )}
                </p>
                {sighting && !voided && !holdsSearch && (
                  <Button variant="quiet" className="-mr-3" onClick={() => setVoiding(sighting)}>
                    {t('Void')} <span className="sr-only">{at(entry.at)}</span>
                  </Button>
                )}
              </li>
            );
          })}
        </ol>
      )}
      {voiding && <VoidDialog sighting={voiding} onClose={() => setVoiding(null)} />}
    </Section>
  );
}
