import { Gift, School } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { Page, Section } from '../../../components/page';
import { PlanCard } from './plan-card';
import { ReferralForm } from './referral-form';
import { ReferralList } from './referral-list';

const BENEFITS = [
  {
    icon: Gift,
    title: t('For You'),
    text: t(
      '30% off your monthly subscription once a school you referred has joined. Refer as many as you like; discounts do not add up.',
    ),
  },
  {
    icon: School,
    title: t('For Referred Schools'),
    text: t('Their first 3 months free, then the same 30% off the monthly subscription.'),
  },
];

export default function ReferralPage(): ReactElement {
  return (
    <Page title={t('Referral')} lead={t('Refer a school, and you both get 30% off.')}>
      <div className="grid grid-cols-1 items-start gap-4 md:gap-6 lg:grid-cols-[3fr_2fr]">
        <ReferralForm />
        <div className="flex flex-col gap-4 md:gap-6">
          <PlanCard />
          <Section card title={t('How it works')}>
            {BENEFITS.map(({ icon: Icon, title, text }) => (
              <div key={title} className="flex gap-3 leading-snug">
                <Icon size={20} className="text-brand-700" />
                <div>
                  <h3 className="font-bold">{title}</h3>
                  <p className="text-muted">{text}</p>
                </div>
              </div>
            ))}
          </Section>
        </div>
      </div>
      <ReferralList />
    </Page>
  );
}
