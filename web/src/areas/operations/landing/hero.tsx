import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { rich } from '../../../lib/rich';
import { useDemo } from '../../../lib/site';
import { MorningStory } from './morning-story';
import { HindiName } from '../site/hindi-name';

export function Hero(): ReactElement {
  const demo = useDemo();
  return (
    <div className="on-dark bg-linear-to-b from-brand-900 to-brand-700 text-white">
      <div className="mx-auto grid max-w-6xl items-center gap-10 px-5 pt-8 pb-14 md:pt-14 md:pb-20 lg:grid-cols-[1.25fr_1fr] lg:gap-16">
        <div>
          <p className="font-semibold text-marigold">
            {rich('{{word}} · the answer at roll call', { word: <HindiName /> })}
          </p>
          <h1 className="mt-3 text-4xl leading-[1.08] font-bold tracking-tight md:text-6xl [&:lang(hi)]:leading-tight">
            {t('Ensuring Student Safety Through Daily Tracking')}
          </h1>
          <p className="mt-5 max-w-xl text-lg text-brand-200 md:text-xl">
            {t(
              'When a child leaves home and does not reach class, the family should not find out at home time. Haazir tells them the moment the register is saved, and follows each child on the bus, through the day and home again.',
            )}
          </p>
          <div className="mt-7 flex flex-wrap gap-3 text-lg">
            <ButtonLink to="/register" variant="accent" className="h-13 px-6">
              {t('Start Tracking')} <ArrowRight size={20} />
            </ButtonLink>
            <ButtonLink to="/login" variant="secondary" className="h-13 px-6">
              {t('Sign In')}
            </ButtonLink>
          </div>
          <p className="mt-4 text-brand-200">
            {t('Free for 3 months. No card, no hardware, nothing to install.')}
          </p>
          {demo && (
            <Link
              to="/login?demo=school"
              className="inline-flex min-h-11 items-center font-semibold underline underline-offset-4"
            >
              {t('Or step into the demo school, with no sign-up')}
            </Link>
          )}
        </div>
        <MorningStory />
      </div>
    </div>
  );
}
