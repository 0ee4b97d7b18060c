import { CalendarOff, DoorClosed } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { DayPicker } from '../../../components/day-picker';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { Tabs } from '../../../components/tabs';
import { useAddress } from '../../../components/use-address';
import { parseDay } from '../../../lib/time';
import { useSchool } from '../../school/settings/queries';
import { OpenPupils, RollsNotTaken } from './open-pupils';
import { useClosing } from './queries';
import { Signature } from './signature';
import { Tally } from './tally';

export default function ClosingPage(): ReactElement {
  const [address, change] = useAddress();
  const query = useClosing(address);
  const today = useSchool().data?.today;
  const date = parseDay(address.get('date')) ?? today;
  return (
    <Page
      title={t('Closing the day')}
      aside={date && <DayPicker value={date} onChange={(day) => change({ date: day })} />}
    >
      <Loaded query={query} failure={t('The day could not be loaded')} rows={4}>
        {(page) => <Day page={page} onShift={(shift) => change({ shift })} />}
      </Loaded>
    </Page>
  );
}

interface Props {
  page: Reply<'GET /closing'>;
  onShift: (shiftId: string) => void;
}

function Day({ page, onShift }: Props): ReactElement {
  const { closing, shifts, timeZone, today } = page;
  if (!closing) return <NothingToClose hasHomeTime={page.hasHomeTime} />;
  const isToday = closing.date === today;
  return (
    <>
      {shifts.length > 1 && (
        <Tabs
          label={t('Shifts')}
          tabs={shifts.map(({ shiftId, name }) => ({ value: shiftId, label: name }))}
          value={closing.shiftId}
          onChange={onShift}
        />
      )}
      <Tally closing={closing} timeZone={timeZone} />
      <OpenPupils closing={closing} timeZone={timeZone} isToday={isToday} />
      <RollsNotTaken closing={closing} isToday={isToday} />
      <Signature closing={closing} timeZone={timeZone} />
    </>
  );
}

function NothingToClose({ hasHomeTime }: { hasHomeTime: boolean }): ReactElement {
  return hasHomeTime ? (
    <EmptyState icon={CalendarOff} title={t('Nothing to close on this day')}>
      {t('No home-time roll has been taken, or was expected. Choose another day.')}
    </EmptyState>
  ) : (
    <EmptyState
      icon={DoorClosed}
      title={t('This needs a home-time roll')}
      action={
        <ButtonLink to="/school-dashboard/calendar">{t('Set up shifts and roll calls')}</ButtonLink>
      }
    >
      {t(
        'Once teachers take one, this page shows who has not been handed over, and the head signs the day.',
      )}
    </EmptyState>
  );
}
