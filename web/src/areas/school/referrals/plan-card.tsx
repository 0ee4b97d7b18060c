import { BadgePercent } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Plan } from '#contracts/school/referrals';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Badge } from '../../../components/badge';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { useReply } from '../../../lib/queries';
import { rupees } from './rupees';

export function PlanCard(): ReactElement {
  const plan = useReply(['school', 'plan'], 'GET /school/plan');
  const discount = plan.data?.discountPercent ?? 0;
  return (
    <Section
      card
      title={t('Your plan')}
      aside={
        discount > 0 && (
          <Badge tone="good" icon={BadgePercent}>
            {t('{{discount}}% off', { discount })}
          </Badge>
        )
      }
    >
      <Loaded query={plan} failure={t('Your plan could not be loaded')} rows={2}>
        {(loaded) => <Terms plan={loaded} />}
      </Loaded>
    </Section>
  );
}

function describePrice({ listPrice, monthlyPrice, discountPercent }: Plan): string | null {
  if (monthlyPrice === null || listPrice === null) return null;
  const price = rupees(monthlyPrice);
  return discountPercent > 0
    ? t('{{price}} a month, instead of {{listPrice}}', { price, listPrice: rupees(listPrice) })
    : t('{{price}} a month', { price });
}

function Terms({ plan }: { plan: Plan }): ReactElement {
  const { free, freeUntil } = plan;
  const lastFreeDay = `${formatDay(freeUntil)} ${freeUntil.slice(0, 4)}`;
  const unset = t('The monthly price has not been set yet.');
  const price = describePrice(plan);
  return (
    <div className="leading-snug">
      <p className="text-2xl leading-tight font-bold text-brand-700">
        {free ? t('Free until {{lastFreeDay}}', { lastFreeDay }) : (price ?? unset)}
      </p>
      <p className="mt-1">
        {!free && t('Your 3 free months ended on {{lastFreeDay}}.', { lastFreeDay })}
        {free && (price ? t('Then {{price}}.', { price }) : unset)}
      </p>
      <p className="mt-2 text-sm text-muted">{t('No payment is taken here.')}</p>
    </div>
  );
}
