import type { ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { t } from '#domain/language';
import { PageTitle } from '../../../components/page';
import { SiteLayout } from '../site/site-layout';
import { DoorToDoor } from './door-to-door';
import { EarlyBird } from './early-bird';
import { FeatureGrid } from './feature-grid';
import { FindSchool } from './find-school';
import { HeadsQuestions } from './heads-questions';
import { Hero } from './hero';
import { HowItWorks } from './how-it-works';
import { SuccessStats } from './success-stats';

function carriesConfirmation(search: string, hash: string): boolean {
  const query = new URLSearchParams(search);
  return (
    ['code', 'token', 'confirmation_token'].some((name) => query.has(name)) ||
    query.get('type') === 'email-confirm' ||
    hash.includes('access_token=')
  );
}

export default function LandingPage(): ReactElement {
  const { search, hash } = useLocation();
  if (carriesConfirmation(search, hash)) {
    return <Navigate to={{ pathname: '/confirm-email', search, hash }} replace />;
  }
  return (
    <SiteLayout>
      <PageTitle>{t('Ensuring Student Safety Through Daily Tracking')}</PageTitle>
      <Hero />
      <HowItWorks />
      <FeatureGrid />
      <DoorToDoor />
      <EarlyBird />
      <SuccessStats />
      <FindSchool />
      <HeadsQuestions />
    </SiteLayout>
  );
}
