import { LogOut } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { toast } from 'sonner';
import type { User } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { LanguageSwitch } from '../../../components/language-switch';
import { HomeLink } from '../../../components/logo';
import { Page } from '../../../components/page';
import { Tabs } from '../../../components/tabs';
import { AdminPassword } from './admin-password';
import { ChannelFaults } from '../health/channel-faults';
import { MigrationTab } from '../data-migration/migration-tab';
import { useStats } from './queries';
import { serviceMoment } from './service-time';
import { StatsTab } from './stats-tab';
import { SystemTab } from './system-tab';
import { useSignOut } from './use-sign-out';
import { useTabParam } from './use-tab-param';
import { WaitingSchools } from '../schools/waiting-schools';

const TABS = [
  { value: 'stats', label: t('Database Stats') },
  { value: 'migration', label: t('Data Migration') },
  { value: 'system', label: t('System') },
] as const;

export function AdminPanel({ user }: { user: User }): ReactElement {
  const [tab = 'stats', setTab] = useTabParam('tab', TABS);
  const leave = useSignOut();
  useOpeningToast();
  return (
    <>
      <header className="on-dark bg-brand-900 text-white">
        <div className="mx-auto flex max-w-5xl items-center gap-1 sm:gap-3 px-4 py-3">
          <HomeLink className="flex min-h-11 items-center" />
          <LanguageSwitch className="ml-auto" />
          <Button
            variant="secondary"
            className="whitespace-nowrap max-sm:px-3 max-sm:[&_svg]:hidden"
            icon={LogOut}
            onClick={() => leave.mutate()}
          >
            {t('Sign Out')}
          </Button>
        </div>
      </header>
      <main id="main" className="mx-auto w-full max-w-5xl flex-1 px-4 pt-5 pb-12 md:pt-8">
        <Page
          title={t('Admin Panel')}
          lead={t('Signed in as {{email}}', { email: user.email ?? '' })}
          aside={<AdminPassword />}
        >
          <ChannelFaults />
          <WaitingSchools />
          <div className="max-sm:text-sm max-sm:[&_button]:px-2">
            <Tabs label={t('Admin panel')} tabs={TABS} value={tab} onChange={setTab} />
          </div>
          {tab === 'stats' && <StatsTab />}
          {tab === 'migration' && <MigrationTab />}
          {tab === 'system' && <SystemTab />}
        </Page>
      </main>
    </>
  );
}

function useOpeningToast(): void {
  const computedAt = useStats().data?.computedAt;
  const shown = useRef(false);
  useEffect(() => {
    if (!computedAt || shown.current) return;
    shown.current = true;
    toast.info(t('Statistics last computed {{when}}', { when: serviceMoment(computedAt) }));
  }, [computedAt]);
}
