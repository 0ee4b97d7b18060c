import { GraduationCap, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ClassView, StudentView } from '#contracts/school/roster';
import { plural, t } from '#domain/language';
import { Button } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { Tabs } from '../../../components/tabs';
import { RosterImport } from '../import/roster-import';
import { AddPupilDialog } from '../pupils/add-pupil-dialog';
import { useClasses, useManagesSchool, useSchool } from '../settings/queries';
import { ClassDialog } from './class-dialog';
import { ClassList } from './class-list';
import { PupilTable } from './pupil-table';
import { usePupils } from './queries';
import { RosterTools } from './roster-tools';
import { useRosterView } from './use-roster-view';

const FAILURE = t('Failed to load the roster');
const TABS = [
  { value: 'pupils', label: t('Pupils') },
  { value: 'classes', label: t('Classes') },
] as const;

export default function RosterPage(): ReactElement {
  const pupils = usePupils('enrolled');
  return (
    <Loaded query={useSchool()} failure={FAILURE} rows={6}>
      {({ today }) => (
        <Loaded query={pupils} failure={FAILURE} rows={6}>
          {(enrolled) => <Roster today={today} enrolled={enrolled} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function Roster({ today, enrolled }: { today: string; enrolled: StudentView[] }): ReactElement {
  const manages = useManagesSchool();
  const classes = useClasses(today);
  const { tab, classId, change } = useRosterView(classes.data ?? []);
  const [adding, setAdding] = useState<'pupil' | 'class' | null>(null);
  // The importer stays once it has filled an empty roster, to show its result.
  const [startedEmpty] = useState(enrolled.length === 0);
  const addable = tab === 'classes' || classes.data?.length === 0 ? 'class' : 'pupil';
  const classCount = new Set(enrolled.map((pupil) => pupil.classId)).size;

  function pupilsTab(list: ClassView[]): ReactElement | false {
    if (list.length > 0) return <PupilTable enrolled={enrolled} classes={list} />;
    return (
      !manages && (
        <EmptyState icon={GraduationCap} title={t('No pupils yet')}>
          {t('Ask the office to assign you a class.')}
        </EmptyState>
      )
    );
  }

  return (
    <Page
      title={t('Roster')}
      lead={
        enrolled.length > 0
          ? t('{{pupils}} in {{classes}}', {
              pupils: plural('{{count}} pupil', '{{count}} pupils', enrolled.length),
              classes: plural('{{count}} class', '{{count}} classes', classCount),
            })
          : t('Your pupils and their families')
      }
      aside={
        manages && (
          <Button
            icon={Plus}
            variant={enrolled.length > 0 ? 'primary' : 'secondary'}
            onClick={() => setAdding(addable)}
          >
            {addable === 'class' ? t('Add a class') : t('Add a pupil')}
          </Button>
        )
      }
    >
      {manages && startedEmpty && tab === 'pupils' && <RosterImport title={t('Import pupils')} />}
      {(classes.data?.length !== 0 || tab === 'classes') && (
        <div className="flex flex-wrap items-center justify-between gap-3">
          <div className="w-full sm:w-60">
            <Tabs
              label={t('Roster')}
              tabs={TABS}
              value={tab}
              onChange={(to) => change({ tab: to })}
            />
          </div>
          {classes.data && enrolled.length > 0 && (
            <RosterTools manages={manages} classes={classes.data} classId={classId} />
          )}
        </div>
      )}
      <Loaded query={classes} failure={FAILURE} rows={6}>
        {(list) =>
          tab === 'classes' ? <ClassList classes={list} manages={manages} /> : pupilsTab(list)
        }
      </Loaded>
      {adding === 'class' && <ClassDialog onClose={() => setAdding(null)} />}
      {adding === 'pupil' && (
        <AddPupilDialog today={today} classId={classId} onClose={() => setAdding(null)} />
      )}
    </Page>
  );
}
