import { RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Monitoring } from '#contracts/safety/monitoring';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { Notice } from '../../../components/notice';
import { formatMoment } from '../../../lib/time';

interface Props {
  feed: NonNullable<Monitoring['gateFeed']>;
  school: SchoolView;
}

/** Says nothing while the gate's taps are coming in as usual. */
export function GateFeed({ feed, school }: Props): ReactElement | null {
  if (feed.isQuiet)
    return (
      <Notice tone="warn" icon={RadioTower} title={t("The gate's reader has gone quiet")}>
        {t(
          'Its last tap was at {{time}}, and other days had more by now. Check its power and its network. Until it is back, a child who walks out raises no alarm.',
          { time: formatMoment(feed.lastTapAt, school.timeZone, school.today) },
        )}
      </Notice>
    );
  if (!feed.needsEndTime) return null;
  return (
    <Notice tone="warn" icon={RadioTower} title={t('Set the time at which school ends')}>
      {t('Without it, Haazir guesses home time from the taps at the gate, and may be wrong.')}
    </Notice>
  );
}
