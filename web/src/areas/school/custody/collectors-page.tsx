import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { StudentDetail } from '#contracts/school/roster';
import { t } from '#domain/language';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { ChildPage } from '../families/child-page';
import { CollectorList } from './collector-list';
import { useCollectors } from './queries';

export default function CollectorsPage(): ReactElement {
  return <ChildPage title={t('Who may collect')}>{(child) => <Adults child={child} />}</ChildPage>;
}

function Adults({ child }: { child: StudentDetail }): ReactElement {
  return (
    <Loaded query={useCollectors(child.id)} failure={t('Failed to load who may collect')}>
      {(adults) =>
        adults.inUse ? (
          <div className="card flex max-w-2xl flex-col gap-4 p-4 md:p-5">
            <CollectorList pupil={child} adults={adults} viewer="parent" />
            <p className="text-sm leading-snug text-muted">
              {t('Anybody else needs the school office. Photos help the gate to know each adult.')}
            </p>
          </div>
        ) : (
          <EmptyState icon={Users} title={t('Nothing to do here')}>
            {t('Your school does not keep this list in Haazir.')}
          </EmptyState>
        )
      }
    </Loaded>
  );
}
