import { ChevronRight, MapPinned } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { FamilyTrip } from '#contracts/safety/trips';
import { answerLabel } from '#domain/circulars';
import { t } from '#domain/language';
import { FAMILY_NOTICES_PATH } from '../../../lib/paths';
import { whenOf } from './when';

export interface Props {
  trips: FamilyTrip[];
}

const CARD = 'card flex items-center gap-3 px-4 py-2.5 leading-snug';

function noteOf({ noticeId, answer, isAnswered }: FamilyTrip): string | undefined {
  if (answer) return t('The school has your answer: {{answer}}.', { answer: answerLabel(answer) });
  return noticeId && !isAnswered ? t('The school is waiting for your answer.') : undefined;
}

/** For a parent's Overview. Each trip leads to its notice, where the answer is given or changed. */
export default function FamilyTrips({ trips }: Props): ReactElement[] {
  return trips.map((trip) => {
    const { id, name, leader, noticeId } = trip;
    const content = (
      <>
        <MapPinned size={20} className="text-brand-700" />
        <span className="min-w-0 flex-1 wrap-anywhere">
          <span className="block font-semibold">{name}</span>
          <span className="block text-sm">{whenOf(trip)}</span>
          <span className="block text-sm text-muted">
            {leader && t('Led by {{name}}', { name: leader })}
          </span>
          <span className="block text-sm font-semibold text-brand-700">{noteOf(trip)}</span>
        </span>
      </>
    );
    return noticeId ? (
      <Link key={id} to={`${FAMILY_NOTICES_PATH}?notice=${noticeId}`} className={CARD}>
        {content}
        <ChevronRight size={18} className="text-muted" />
      </Link>
    ) : (
      <div key={id} className={CARD}>
        {content}
      </div>
    );
  });
}
