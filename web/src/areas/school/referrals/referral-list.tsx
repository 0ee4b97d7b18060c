import { Check, Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { dayIn, formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { Section } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { api } from '../../../lib/api';
import { useSchool } from '../settings/queries';

const LOOK = {
  pending: { label: t('Pending'), tone: 'neutral', icon: Clock },
  joined: { label: t('Joined'), tone: 'good', icon: Check },
} as const;

export function ReferralList(): ReactElement {
  const timeZone = useSchool().data?.timeZone ?? 'Asia/Kolkata';
  const dayOf = (instant: string): string => formatDay(dayIn(new Date(instant), timeZone));
  return (
    <Section
      title={t('Your referrals')}
      lead={t('A school has joined once it confirms its email.')}
    >
      <PagedList
        label={t('Referrals')}
        queryKey={['school', 'referrals']}
        fetchPage={(query) => api('GET /referrals', { query })}
        failure={t('Your referrals could not be loaded')}
        empty={t('No referrals yet. Send the first with the form above.')}
      >
        {({ schoolName, schoolEmail, status, sentAt, joinedAt }) => (
          <div className="flex items-center gap-3">
            <div className="min-w-0 flex-1 leading-snug">
              <p className="font-bold">{schoolName}</p>
              <p className="text-sm text-muted">{schoolEmail}</p>
              <p className="text-sm text-muted">
                {joinedAt
                  ? t('Sent {{sent}} · joined {{joined}}', {
                      sent: dayOf(sentAt),
                      joined: dayOf(joinedAt),
                    })
                  : t('Sent {{day}}', { day: dayOf(sentAt) })}
              </p>
            </div>
            <Badge tone={LOOK[status].tone} icon={LOOK[status].icon}>
              {LOOK[status].label}
            </Badge>
          </div>
        )}
      </PagedList>
    </Section>
  );
}
