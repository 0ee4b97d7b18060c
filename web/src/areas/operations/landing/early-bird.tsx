import { ArrowRight, Gift } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { rupees } from '../../school/referrals/rupees';
import { useSite } from '../../../lib/site';

export function EarlyBird(): ReactElement {
  const price = useSite().data?.monthlyPrice;
  return (
    <section aria-label={t('Early Bird Offer')} className="mx-auto max-w-6xl px-5 pt-12 md:pt-16">
      <div className="grid grid-cols-1 overflow-hidden rounded-3xl shadow-card md:grid-cols-[3fr_2fr]">
        <div className="bg-marigold p-6 md:p-10">
          <h2 className="text-lg font-bold">{t('Early Bird Offer')}</h2>
          <p className="mt-1 text-4xl leading-none font-bold tracking-tight md:text-5xl">
            {t('First 3 months free')}
          </p>
          <p className="mt-3 max-w-md text-lg leading-snug">
            {t('No card required. Every class, every teacher and every family is included.')}{' '}
            {price != null &&
              t('After that, {{price}} a month for the whole school.', { price: rupees(price) })}
          </p>
          <ButtonLink to="/register?type=school" className="mt-6 h-13 px-6 text-lg">
            {t('Register Now')} <ArrowRight size={20} />
          </ButtonLink>
        </div>
        <div className="flex flex-col items-start bg-white p-6 md:p-10">
          <h3 className="text-lg font-bold text-brand-700">{t('Bring another school')}</h3>
          <p className="mt-1 text-4xl leading-none font-bold tracking-tight md:text-5xl">
            {t('30% off')}
          </p>
          <p className="mt-3 mb-6 text-lg leading-snug text-muted">
            {t(
              'When a school you refer joins, you both get 30% off the monthly subscription. Refer as many as you like.',
            )}
          </p>
          <ButtonLink
            to="/school-dashboard/referral"
            variant="secondary"
            icon={Gift}
            className="mt-auto h-13 px-6 text-lg"
          >
            {t('Refer a School')}
          </ButtonLink>
        </div>
      </div>
    </section>
  );
}
