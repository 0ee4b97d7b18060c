import { Clock, ScanLine } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RunView } from '#contracts/safety/runs';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { PageTitle } from '../../../components/page';
import { useSession } from '../../../lib/session';
import type { Bus } from './bus-now';
import { useLateness } from './late-dialog';
import type { Acts } from './record';
import type { Open } from './run-dialogs';
import { nameOfWay } from './wording';

interface Props {
  bus: Bus;
  run: RunView;
  timeZone: string;
  acts: Acts;
  onOpen: (open: Open) => void;
}

export function RunHead({ bus, run, timeZone, acts, onOpen }: Props): ReactElement {
  const lateness = useLateness(bus, run, timeZone);
  const isOwn = useSession().user?.name === run.by;
  return (
    <>
      <PageTitle>{bus.name}</PageTitle>
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1">
          <h1 className="text-2xl leading-tight font-bold md:text-3xl">{bus.name}</h1>
          <p className="leading-tight text-muted">{nameOfWay(bus, run)}</p>
        </div>
        {bus.pupils.some(({ card }) => card) && (
          <Button
            variant="secondary"
            icon={ScanLine}
            className="shrink-0 px-3"
            onClick={() => onOpen({ sheet: 'scan' })}
          >
            {t('Scan')}
          </Button>
        )}
        <Button
          variant="secondary"
          icon={Clock}
          className="shrink-0 px-3"
          onClick={() => onOpen({ sheet: 'late' })}
        >
          {t('Late')}
        </Button>
      </div>
      {lateness && <p className="-mt-2 font-semibold text-warn-700">{lateness}</p>}
      {!isOwn && (
        <Notice
          tone="info"
          title={t('{{name}} has this run', { name: run.by })}
          action={<Button onClick={() => acts.start(run)}>{t('Take over')}</Button>}
        />
      )}
    </>
  );
}
