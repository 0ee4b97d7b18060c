import { useQuery } from '@tanstack/react-query';
import { BadgePercent } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Plan } from '#contracts/referrals';
import { formatDay } from '#domain/days';
import { Badge } from '../../components/badge';
import { Loaded } from '../../components/loaded';
import { Section } from '../../components/page';
import { api } from '../../lib/api';
import { rupees } from './rupees';

export function PlanCard(): ReactElement {
  const plan = useQuery({ queryKey: ['plan'], queryFn: () => api('GET /school/plan') });
  const discount = plan.data?.discountPercent ?? 0;
  return (
    <Section
      card
      title="Your plan"
      aside={
        discount > 0 && (
          <Badge tone="good" icon={BadgePercent}>
            {discount}% off
          </Badge>
        )
      }
    >
      <Loaded query={plan} failure="Your plan could not be loaded" rows={2}>
        {(loaded) => <Terms plan={loaded} />}
      </Loaded>
    </Section>
  );
}

function Terms({ plan }: { plan: Plan }): ReactElement {
  const { free, freeUntil, listPrice, monthlyPrice, discountPercent } = plan;
  const lastFreeDay = `${formatDay(freeUntil)} ${freeUntil.slice(0, 4)}`;
  const unset = 'The monthly price has not been set yet.';
  const price =
    monthlyPrice === null || listPrice === null
      ? null
      : `${rupees(monthlyPrice)} a month${discountPercent > 0 ? `, instead of ${rupees(listPrice)}` : ''}`;
  return (
    <div className="leading-snug">
      <p className="text-2xl leading-tight font-bold text-brand-700">
        {free ? `Free until ${lastFreeDay}` : (price ?? unset)}
      </p>
      <p className="mt-1">
        {!free && `Your 3 free months ended on ${lastFreeDay}.`}
        {free && (price ? `Then ${price}.` : unset)}
      </p>
      <p className="mt-2 text-sm text-muted">No payment is taken here.</p>
    </div>
  );
}
