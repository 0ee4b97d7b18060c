import { House, ListChecks, School } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { isWithTrip } from '#domain/safety/trip';
import { ButtonLink } from '../../../components/button';
import { CallLink } from '../../../components/call-link';
import { Notice } from '../../../components/notice';
import { useSession } from '../../../lib/session';
import { hasLeft } from './lines';
import { countPath } from './paths';
import type { TripProps } from './with-trip';
import { COUNT_TITLES } from './wording';

/** What is wrong with the trip, if anything is, and the counts that can be taken now. */
export function NextStep({ trip, school }: TripProps): ReactElement {
  const { id, date, state, items, leader } = trip;
  const isLeader = useSession().user?.id === leader?.id;
  const isOut = items.some(({ standing }) => isWithTrip(standing));
  const mayLeave = !hasLeft(items) && date === school.today && state !== 'cancelled';
  const phone = isLeader ? school.phone : leader?.phone;
  return (
    <div className="flex flex-col gap-3 empty:hidden">
      {trip.needsLeader && (
        <Notice tone="warn" title={t('Needs another leader')}>
          {t(
            'Its leader has left the staff, or may not lead one of these pupils. Change the trip to name another.',
          )}
        </Notice>
      )}
      {isOut && state === 'overdue' && (
        <Notice tone="danger" title={t('This trip has not been counted back')}>
          {t(
            'If it is back, take the count on return. If it is late, the office can change its time.',
          )}
        </Notice>
      )}
      <div className="grid grid-cols-1 gap-2 empty:hidden sm:flex sm:flex-wrap">
        {mayLeave && (
          <ButtonLink icon={ListChecks} to={countPath(id, 'out')}>
            {COUNT_TITLES.out}
          </ButtonLink>
        )}
        {isOut && (
          <>
            <ButtonLink icon={ListChecks} to={countPath(id, 'again')}>
              {COUNT_TITLES.again}
            </ButtonLink>
            <ButtonLink variant="secondary" icon={School} to={countPath(id, 'back')}>
              {COUNT_TITLES.back}
            </ButtonLink>
            <ButtonLink variant="secondary" icon={House} to={countPath(id, 'home')}>
              {COUNT_TITLES.home}
            </ButtonLink>
            {phone && (
              <CallLink phone={phone}>
                {isLeader ? t('Ring the school') : t('Ring the leader')}
              </CallLink>
            )}
          </>
        )}
      </div>
    </div>
  );
}
