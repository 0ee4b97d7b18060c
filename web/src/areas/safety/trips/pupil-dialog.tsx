import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { TripRow } from '#contracts/safety/trips';
import { wallClock } from '#domain/days';
import { t } from '#domain/language';
import { isWithTrip } from '#domain/safety/trip';
import { Button } from '../../../components/button';
import { CallLink } from '../../../components/call-link';
import { Dialog } from '../../../components/dialog';
import { Notice } from '../../../components/notice';
import { useNow } from '../../../lib/time';
import { EndsSearchNotice } from '../../attendance/marks/ends-search-notice';
import { ReportLink } from '../../attendance/marks/report-link';
import { type NewSighting, postSightings } from '../../attendance/offline/post-sightings';
import { BarredAdults, CollectorChoice } from '../../school/custody/custody-adults';
import { Photo } from '../../school/custody/photo';
import { TakenByBarred } from '../rolls/taken-by-barred';
import { hasLeft } from './lines';
import type { TripProps } from './with-trip';
import { consentWarning, LookBadge, lookOfRow } from './wording';

interface Props extends TripProps {
  row: TripRow;
  /** It was opened from the count on return. */
  isBack?: boolean;
  onClose: () => void;
}

function answerOf({ by, agrees, isOnPaper }: TripRow['answers'][number]): string {
  const said = { name: by ?? t('Guardian'), answer: agrees ? t('Yes') : t('No') };
  return isOnPaper
    ? t('On paper: {{answer}} (recorded by {{name}})', said)
    : `${said.name}: ${said.answer}`;
}

/** All about one pupil. What is done here is recorded at once, by name. */
export function PupilDialog({ trip, school, row, isBack, onClose }: Props): ReactElement {
  const { studentId, name, className, standing, custody, guardians, answers } = row;
  const [to, setTo] = useState<string>();
  const now = wallClock(new Date(useNow()), school.timeZone);
  const isReturn = isBack ?? `${now.day} ${now.time}` >= `${trip.date} ${trip.returnsAt}`;
  const isGone = hasLeft(trip.items);
  const mayJoin = isGone && !isWithTrip(standing) && trip.date === school.today;
  const isMissing = row.whereabouts === 'missing';
  const record = useMutation({
    mutationFn: async (what: Pick<NewSighting, 'kind' | 'to' | 'isReturn'>) => {
      const posted = await postSightings({
        title: trip.name,
        isUrgent: isMissing || undefined,
        sightings: [{ ...what, studentId, tripId: trip.id }],
        names: { [studentId]: name },
      });
      if (posted.state === 'refused') throw new Error(posted.reason);
    },
    onSuccess: onClose,
  });
  const warning = consentWarning(row);

  return (
    <Dialog title={name} description={t('Class {{className}}', { className })} onClose={onClose}>
      <div className="flex items-center gap-3 leading-snug">
        <Photo id={custody.photoId} name={name} size={custody.photoId ? 'md' : 'sm'} />
        <div className="min-w-0 space-y-1">
          <LookBadge look={lookOfRow(row, isGone)} />
          {answers.map((answer, index) => (
            <p key={index} className="text-sm">
              {answerOf(answer)}
            </p>
          ))}
        </div>
      </div>
      <div className="grid gap-2 empty:hidden">
        {guardians.map(({ name: whose, phone }, index) => (
          <CallLink key={index} phone={phone}>{`${whose ?? t('Guardian')} · ${phone}`}</CallLink>
        ))}
      </div>
      {!trip.isAtHand && guardians.length === 0 && (
        <p className="text-sm text-muted">
          {t("The leader gets guardians' numbers from three days before the trip until its end.")}
        </p>
      )}
      <BarredAdults custody={custody} />
      {isMissing && (mayJoin || isWithTrip(standing)) && <EndsSearchNotice names={[name]} />}
      {mayJoin && (
        <>
          {warning && <Notice tone="warn">{warning}</Notice>}
          <Button
            variant="secondary"
            busy={record.isPending}
            onClick={() => record.mutate({ kind: 'seen' })}
          >
            {t('{{name}} is with us on the trip', { name })}
          </Button>
        </>
      )}
      {isWithTrip(standing) && (
        <>
          <CollectorChoice
            custody={custody}
            offersAlone={isReturn && !custody.askOffice}
            value={to}
            onChange={setTo}
          />
          <Button
            disabled={!to || record.isPending}
            onClick={() => record.mutate({ kind: 'released', to, isReturn })}
          >
            {t('Hand over {{name}}', { name })}
          </Button>
          <Button
            variant="secondary"
            disabled={record.isPending}
            onClick={() => record.mutate({ kind: 'seen', isReturn: true })}
          >
            {t('{{name}} is back at school', { name })}
          </Button>
          <TakenByBarred row={row} title={trip.name} tripId={trip.id} onRecorded={onClose} />
          {!isMissing && <ReportLink studentId={studentId} />}
        </>
      )}
      {record.error && <Notice tone="danger">{record.error.message}</Notice>}
    </Dialog>
  );
}
