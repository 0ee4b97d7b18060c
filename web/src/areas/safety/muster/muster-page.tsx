import { ShieldCheck, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { MusterView } from '#contracts/safety/musters';
import type { Directory } from '#contracts/safety/sightings';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { ButtonLink } from '../../../components/button';
import { EmptyState } from '../../../components/empty-state';
import { Loaded, Skeleton } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Page } from '../../../components/page';
import { useSession } from '../../../lib/session';
import { useSignal } from '../../../lib/signal';
import { formatDuration, useNow } from '../../../lib/time';
import { useClassesOrKept } from '../../attendance/registers/queries';
import { managesSchool } from '../../school/settings/queries';
import { useDirectory } from '../report/directory';
import { HeadCount } from './head-count';
import { useRecord } from './queries';
import { MUSTERS_PATH, titleOf, useRunningMuster } from './running';
import { TickList } from './tick-list';
import { MUSTER_PATH } from '../../../lib/paths';

export default function MusterPage(): ReactElement {
  const { user } = useSession();
  const manages = managesSchool(user);
  const online = useSignal();
  const running = useRunningMuster();
  const now = useNow();
  const [address] = useSearchParams();
  const isOver = running.data?.isLeftRunning && !(manages && online);
  const muster = (!isOver && running.data) || undefined;
  const isCounting = muster && manages && online && (!address.has('class') || muster.isLeftRunning);

  if (!muster && online) {
    return (
      <Page title={t('Muster')}>
        <Loaded query={running} failure={t('The muster could not be loaded')}>
          {() => <NoneRunning manages={manages} />}
        </Loaded>
      </Page>
    );
  }
  return (
    <Page
      title={muster ? titleOf(muster) : t('Muster')}
      back={
        manages && online && !isCounting && <BackLink to={MUSTER_PATH} label={t('All classes')} />
      }
      lead={
        muster &&
        t('Started by {{by}}, {{duration}} ago', {
          by: muster.startedBy,
          duration: formatDuration(now - Date.parse(muster.startedAt)),
        })
      }
      aside={
        isCounting &&
        !muster.isLeftRunning && (
          <ButtonLink variant="secondary" to="?class=">
            {t('Tick children')}
          </ButtonLink>
        )
      }
    >
      {!muster && (
        <Notice tone="warn" icon={WifiOff}>
          {t(
            'With no signal, this phone cannot tell whether a muster is on. If the alarm has sounded, tick the children. Ticks made after it was started will count.',
          )}
        </Notice>
      )}
      {isCounting ? <Count id={muster.id} /> : <List key={muster?.id} muster={muster} />}
    </Page>
  );
}

function NoneRunning({ manages }: { manages: boolean }): ReactElement {
  const past = (
    <ButtonLink variant="secondary" to={MUSTERS_PATH}>
      {t('Past musters')}
    </ButtonLink>
  );
  return (
    <EmptyState icon={ShieldCheck} title={t('No muster is running')} action={manages && past}>
      {t('When the head or the office starts one, every staff screen sounds and leads here.')}
    </EmptyState>
  );
}

function Count({ id }: { id: string }): ReactElement {
  return (
    <Loaded query={useRecord(id)} failure={t('The muster could not be loaded')}>
      {(record) => <HeadCount record={record} />}
    </Loaded>
  );
}

function List({ muster }: { muster: MusterView | undefined }): ReactElement {
  const isTeacher = useSession().user?.role === 'teacher';
  return (
    <Loaded
      query={useDirectory()}
      failure={t('The pupils could not be loaded. Tell the office now.')}
    >
      {(directory) =>
        isTeacher ? (
          <TeachersList muster={muster} directory={directory} />
        ) : (
          <TickList muster={muster} directory={directory} ownClassIds={[]} />
        )
      }
    </Loaded>
  );
}

function TeachersList(props: {
  muster: MusterView | undefined;
  directory: Directory;
}): ReactElement {
  const own = useClassesOrKept(props.directory.date);
  // Another class must not show first, and then give way under the finger.
  if (!own.data && !own.error) return <Skeleton rows={5} />;
  return <TickList {...props} ownClassIds={own.data?.map(({ id }) => id) ?? []} />;
}
