import { Bus, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { SOFT } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import { FLEET_PATH } from '../../../lib/paths';
import { useNow } from '../../../lib/time';
import { FleetSummary } from './fleet-summary';
import { useFleet } from './queries';
import { byUrgency, needsLook, stateOfBus, STATES } from './states';

/** The way to the buses, in the colour of the one that is worst off. */
export function FleetLine({ onlyInTrouble }: { onlyInTrouble?: boolean }): ReactElement | null {
  const fleet = useFleet('monitoring').data;
  const moment = { today: fleet?.date ?? '', now: useNow(), timeZone: fleet?.timeZone ?? '' };
  const [first] = byUrgency(fleet?.items ?? [], moment);
  const state = first ? stateOfBus(first, moment) : 'idle';
  if (onlyInTrouble && !needsLook(state)) return null;
  return (
    <Link
      to={FLEET_PATH}
      className={cx(
        'card flex items-center gap-3 p-3 hover:bg-brand-50 md:px-5',
        state === 'left-aboard' && 'border-danger-700',
      )}
    >
      <span
        className={cx(
          'grid size-11 shrink-0 place-items-center rounded-xl',
          SOFT[needsLook(state) ? STATES[state].tone : 'brand'],
        )}
      >
        <Bus size={22} />
      </span>
      <span className="min-w-0 flex-1 leading-snug">
        <b className="block">{t('Buses')}</b>{' '}
        {fleet && (
          <span className="text-sm text-muted">
            <FleetSummary buses={fleet.items} moment={moment} />
          </span>
        )}
      </span>
      <ChevronRight size={18} className="shrink-0 text-muted" />
    </Link>
  );
}
