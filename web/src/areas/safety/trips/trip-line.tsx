import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { TripView } from '#contracts/safety/trips';
import { t } from '#domain/language';
import { tripPath } from './paths';
import { whenOf } from './when';
import { LookBadge, STATE_LOOKS } from './wording';

function figureOf({ state, pupils, consents, standings }: TripView): string | undefined {
  const went = pupils - standings['not-counted'];
  if (state === 'planned')
    return t('Consent for {{yes}} of {{pupils}}', { yes: consents.yes, pupils });
  if (state === 'back') return t('{{went}} of {{pupils}} went', { went, pupils });
  return went > 0 ? t('{{out}} of {{went}} on the trip', { out: standings.out, went }) : undefined;
}

/** One trip in a list. */
export function TripLine({ trip }: { trip: TripView }): ReactElement {
  const { id, name, state, leader, needsLeader, standings } = trip;
  const warnings = [
    standings.missing > 0 && t('Children missing: {{missing}}', { missing: standings.missing }),
    needsLeader && t('Needs another leader'),
  ];
  return (
    <Link to={tripPath(id)} className="flex items-start gap-3 leading-snug">
      <span className="min-w-0 flex-1 wrap-anywhere">
        <span className="block font-semibold text-brand-700">{name}</span>
        <span className="block text-sm">{whenOf(trip)}</span>
        <span className="block text-sm text-muted">
          {[leader?.name, figureOf(trip)].filter(Boolean).join(' · ')}
        </span>
        <span className="block text-sm font-semibold text-danger-700">
          {warnings.filter(Boolean).join(' · ')}
        </span>
      </span>
      <LookBadge look={STATE_LOOKS[state]} />
    </Link>
  );
}

export function TripLines({ trips, label }: { trips: TripView[]; label: string }): ReactElement {
  return (
    <ul aria-label={label} className="card divide-y divide-line">
      {trips.map((trip) => (
        <li key={trip.id} className="px-4 py-3">
          <TripLine trip={trip} />
        </li>
      ))}
    </ul>
  );
}
