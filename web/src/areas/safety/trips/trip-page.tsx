import { type ReactElement, useState } from 'react';
import type { TripRow } from '#contracts/safety/trips';
import { t } from '#domain/language';
import { isWithTrip } from '#domain/safety/trip';
import { BackLink } from '../../../components/back-link';
import { Page, Section } from '../../../components/page';
import { TRIPS_PATH } from '../../../lib/paths';
import { ListBar, NotSent } from '../../attendance/pupil-list/list-bar';
import { PupilLine, PupilList } from '../../attendance/pupil-list/pupil-list';
import { Photo } from '../../school/custody/photo';
import { Search } from '../rolls/searches';
import { CountRecord } from './count-record';
import { hasLeft } from './lines';
import { NextStep } from './next-step';
import { PupilDialog } from './pupil-dialog';
import { TripActions } from './trip-actions';
import { whenOf } from './when';
import { type TripProps, WithTrip } from './with-trip';
import { consentWarning, LookBadge, lookOfRow, STATE_LOOKS, tallyOf } from './wording';

export default function TripPage(): ReactElement {
  return <WithTrip>{(props) => <TripSheet {...props} />}</WithTrip>;
}

function TripSheet(props: TripProps): ReactElement {
  const { trip, school, isKept } = props;
  const { items, leader } = trip;
  const [openId, setOpenId] = useState<string>();
  const opened = items.find(({ studentId }) => studentId === openId);
  const isGone = hasLeft(items);
  const ledBy = leader && t('Led by {{name}}', { name: leader.name });

  function draw(row: TripRow): ReactElement {
    const { studentId, name, className, standing, handedTo, custody } = row;
    const warning = isWithTrip(standing) ? consentWarning(row) : undefined;
    const withWhom = handedTo && t('With {{name}}', { name: handedTo });
    return (
      <PupilLine
        key={studentId}
        lead={<Photo id={custody.photoId} name={name} size="sm" />}
        name={name}
        remark={[className, warning, withWhom].filter(Boolean).join(' · ')}
        alert={warning ? 'warn' : undefined}
        badge={<LookBadge look={lookOfRow(row, isGone)} />}
        isAway={standing === 'missing'}
        onTap={() => setOpenId(studentId)}
      />
    );
  }

  return (
    <Page
      title={trip.name}
      lead={[whenOf(trip), ledBy].filter(Boolean).join(' · ')}
      back={<BackLink to={TRIPS_PATH} label={t('Trips')} />}
      aside={!isKept && !trip.isWaiting && <LookBadge look={STATE_LOOKS[trip.state]} />}
    >
      {items
        .filter(({ standing }) => standing === 'missing')
        .map((row) => (
          <Search
            key={row.studentId}
            row={row}
            title={trip.name}
            school={school}
            tripId={trip.id}
          />
        ))}
      <NextStep {...props} />
      {trip.details && (
        <p className="max-w-2xl whitespace-pre-line wrap-anywhere">{trip.details}</p>
      )}
      {!isKept && <TripActions {...props} />}
      <CountRecord {...props} />
      <Section title={t('Pupils')} lead={t('Tap a pupil for consent, numbers and handing over.')}>
        <div>
          <PupilList label={t('Pupils')}>{items.map(draw)}</PupilList>
          <ListBar
            tally={tallyOf(items.map((row) => lookOfRow(row, isGone)))}
            note={isKept ? t('No signal. The list may be out of date.') : trip.name}
          >
            {trip.isWaiting && <NotSent />}
          </ListBar>
        </div>
      </Section>
      {opened && <PupilDialog {...props} row={opened} onClose={() => setOpenId(undefined)} />}
    </Page>
  );
}
