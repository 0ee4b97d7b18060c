import { Bus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Ride } from '#contracts/school/buses';
import { t } from '#domain/language';
import { useRides } from './queries';

const inWords = (ride: Ride | null): string | null =>
  ride && [ride.bus, ride.stop].filter(Boolean).join(' · ');

/** A pupil's bus and stop, in one line if they are the same both ways. */
export default function RideLines({ studentId }: { studentId: string }): ReactElement | null {
  const { toSchool = null, home = null } = useRides(studentId).data ?? {};
  const [morning, afternoon] = [inWords(toSchool), inWords(home)];
  if (!morning && !afternoon) return null;
  return (
    <div className="flex gap-2 leading-snug">
      <Bus size={18} className="shrink-0 text-muted" />
      <div className="min-w-0">
        {morning === afternoon ? (
          <p>{t('Bus, both ways: {{ride}}', { ride: morning ?? '' })}</p>
        ) : (
          <>
            {morning && <p>{t('Bus to school: {{ride}}', { ride: morning })}</p>}
            {afternoon && <p>{t('Bus home: {{ride}}', { ride: afternoon })}</p>}
          </>
        )}
      </div>
    </div>
  );
}
