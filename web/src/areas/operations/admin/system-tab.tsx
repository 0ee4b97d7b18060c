import { ArrowLeft, CalendarRange, UserCog } from 'lucide-react';
import type { ReactElement } from 'react';
import { t, tAs } from '#domain/language';
import { Button } from '../../../components/button';
import { DialogButton } from '../../../components/dialog-button';
import { Section } from '../../../components/page';
import { Tabs } from '../../../components/tabs';
import { AcademicYearDialog } from '../schools/academic-year-dialog';
import { AccountList } from './account-list';
import { AuditLog } from './audit-log';
import { BackupsCard } from '../backups/backups-card';
import { HealthCard } from '../health/health-card';
import { JobsCard } from '../health/jobs-card';
import { PaidMessagesCard } from '../health/paid-messages-card';
import { SchoolList } from '../schools/school-list';
import { UnlockMark } from '../unlock/unlock-mark';
import { useTabParam } from './use-tab-param';

const VIEWS = [
  { value: 'accounts', label: t('Accounts') },
  { value: 'schools', label: t('Schools') },
  { value: 'marks', label: tAs('attendance', 'Marks') },
] as const;

export function SystemTab(): ReactElement {
  const [view, setView] = useTabParam('manage', VIEWS);
  if (view) {
    const back = (
      <Button variant="secondary" icon={ArrowLeft} autoFocus onClick={() => setView(undefined)}>
        {t('Back')}
      </Button>
    );
    return (
      <Section title={t('Manage Users')} aside={back}>
        <Tabs label={t('Manage')} tabs={VIEWS} value={view} onChange={setView} />
        {view === 'accounts' && <AccountList />}
        {view === 'schools' && <SchoolList />}
        {view === 'marks' && <UnlockMark />}
      </Section>
    );
  }
  return (
    <>
      <HealthCard />
      <div className="grid gap-4 md:grid-cols-2">
        <Section card title={t('Accounts, schools and marks')}>
          <p className="flex-1 leading-snug text-muted">
            {t(
              "Suspend an account or end its access, switch a school's attendance feature, or unlock a mark.",
            )}
          </p>
          <Button icon={UserCog} className="sm:self-start" onClick={() => setView('accounts')}>
            {t('Manage Users')}
          </Button>
        </Section>
        <Section card title={t('Academic year')}>
          <p className="flex-1 leading-snug text-muted">
            {t("Choose the month from which a school's year, and its attendance, is counted.")}
          </p>
          <DialogButton
            icon={CalendarRange}
            className="sm:self-start"
            label={t('Configure Academic Year')}
          >
            {(close) => <AcademicYearDialog onClose={close} />}
          </DialogButton>
        </Section>
      </div>
      <PaidMessagesCard />
      <JobsCard />
      <BackupsCard />
      <AuditLog />
    </>
  );
}
