import { ArrowLeft, CalendarRange, UserCog } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from '../../components/button';
import { Section } from '../../components/page';
import { Tabs } from '../../components/tabs';
import { AcademicYearDialog } from './academic-year-dialog';
import { AccountList } from './account-list';
import { AuditLog } from './audit-log';
import { SchoolList } from './school-list';
import { UnlockMark } from './unlock-mark';
import { useTabParam } from './use-tab-param';

const VIEWS = [
  { value: 'accounts', label: 'Accounts' },
  { value: 'schools', label: 'Schools' },
  { value: 'marks', label: 'Marks' },
] as const;

export function SystemTab(): ReactElement {
  const [view, setView] = useTabParam('manage', VIEWS);
  const [configuring, setConfiguring] = useState(false);
  if (view) {
    const back = (
      <Button variant="secondary" icon={ArrowLeft} autoFocus onClick={() => setView(undefined)}>
        Back
      </Button>
    );
    return (
      <Section title="Manage Users" aside={back}>
        <Tabs label="Manage" tabs={VIEWS} value={view} onChange={setView} />
        {view === 'accounts' && <AccountList />}
        {view === 'schools' && <SchoolList />}
        {view === 'marks' && <UnlockMark />}
      </Section>
    );
  }
  return (
    <>
      <div className="grid gap-4 md:grid-cols-2">
        <Section card title="Accounts, schools and marks">
          <p className="flex-1 leading-snug text-muted">
            Suspend an account or end its access, switch a school&apos;s attendance feature, or
            unlock a mark.
          </p>
          <Button icon={UserCog} className="sm:self-start" onClick={() => setView('accounts')}>
            Manage Users
          </Button>
        </Section>
        <Section card title="Academic year">
          <p className="flex-1 leading-snug text-muted">
            Choose the month from which a school&apos;s year, and its attendance, is counted.
          </p>
          <Button
            icon={CalendarRange}
            className="sm:self-start"
            onClick={() => setConfiguring(true)}
          >
            Configure Academic Year
          </Button>
        </Section>
      </div>
      <AuditLog />
      {configuring && <AcademicYearDialog onClose={() => setConfiguring(false)} />}
    </>
  );
}
