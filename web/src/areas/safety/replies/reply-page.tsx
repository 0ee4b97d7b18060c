import { Unlink, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { CallLink } from '../../../components/call-link';
import { LanguageSwitch } from '../../../components/language-switch';
import { Loaded } from '../../../components/loaded';
import { Logo } from '../../../components/logo';
import { Notice } from '../../../components/notice';
import { Outcome } from '../../../components/outcome';
import { Section } from '../../../components/page';
import { Timeline } from '../../../components/timeline';
import { hasLapsed, useReplyPage } from './queries';
import { ReplyCard } from './reply-card';
import { WhatsAppOffer } from './whatsapp-offer';

/** Where a message's link leads. It needs no account, and only a tap changes anything. */
export default function ReplyPage(): ReactElement {
  const token = useSearchParams()[0].get('token') ?? '';
  const { data, error, failureCount, refetch } = useReplyPage(token);

  if (hasLapsed(error)) {
    return (
      <Outcome icon={Unlink} tone="warn" title={t('This link no longer works')}>
        <p>
          {t(
            'A link lasts 24 hours. If you are unsure where your child is, ring the school now. Otherwise, open the newest message or sign in.',
          )}
        </p>
        {data && <CallLink phone={data.school.phone}>{t('Ring the school')}</CallLink>}
        <ButtonLink to="/parent-dashboard/issues">{t('Sign in')}</ButtonLink>
        <LanguageSwitch className="-my-2 self-center text-brand-700" />
      </Outcome>
    );
  }
  return (
    <main id="main" className="mx-auto flex w-full max-w-lg flex-col gap-4 p-4 md:py-10">
      <div className="-mt-2 text-brand-900">
        <div className="flex items-center justify-between gap-4">
          <Logo />
          <LanguageSwitch className="-mr-2" />
        </div>
        <p className="leading-tight font-semibold">{data?.school.name}</p>
      </div>
      <Loaded
        // Whatever a refresh meets, the answers and the school's number stay on screen.
        query={{ data, error: data ? null : error, refetch }}
        failure={t('This page could not be loaded. If you are worried, ring the school.')}
      >
        {(page) => (
          <>
            <ReplyCard page={page} token={token} />
            <WhatsAppOffer page={page} token={token} />
            {failureCount > 0 && (
              <Notice tone="warn" icon={WifiOff}>
                {t('This page cannot refresh just now, so it may be out of date.')}
              </Notice>
            )}
            <Section
              card
              title={t('What has happened')}
              lead={t('This page keeps itself up to date')}
            >
              <Timeline entries={page.timeline} timeZone={page.school.timeZone} day={page.date} />
            </Section>
          </>
        )}
      </Loaded>
    </main>
  );
}
