import { List, UserPlus } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import type { RunView } from '#contracts/safety/runs';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Notice } from '../../../components/notice';
import { listed } from '../../../lib/words';
import { ReportLink } from '../../attendance/marks/report-link';
import { ListBar } from '../../attendance/pupil-list/list-bar';
import { useSteadyOrder } from '../../attendance/pupil-list/use-steady-order';
import type { Bus } from './bus-now';
import { afterAttempt, stillAboard } from './checks';
import { byStop, type Line, linesOf, plainAnswer, type Side } from './lines';
import type { Acts } from './record';
import { StopLists } from './rider-list';
import { isAttemptWaiting, type Open, RunDialogs } from './run-dialogs';
import { RunHead } from './run-head';
import { BigButton } from './sheet';
import { SideSwitch, useSide } from './side-switch';
import { SETTLE_MS, Steady } from './steady';
import { type Sending, WaitingStrip } from './waiting';

interface Props {
  bus: Bus;
  run: RunView;
  school: { phone: string; timeZone: string };
  acts: Acts;
  sending: Sending;
  onShowDay: () => void;
}

export function RunSheet({ bus, run, school, acts, sending, onShowDay }: Props): ReactElement {
  const { direction } = run;
  const { waiting, note } = sending;
  const lines = useSteadyOrder(linesOf(bus, run));
  const aboard = lines.filter(({ standing }) => standing === 'aboard');
  const [side, setSide] = useSide(bus, run);
  const [open, setOpen] = useState<Open>({});
  const lastTap = useRef({ studentId: '', at: 0 });

  function turnTo(next: Side): void {
    setSide(next);
    setOpen({});
    window.scrollTo(0, 0);
  }

  function askFor(next: Side): void {
    const isOwed = direction === 'home' && lines.some(({ standing }) => standing === 'waiting');
    if (next === 'off' && side === 'on' && isOwed) setOpen({ sheet: 'leave' });
    else turnTo(next);
  }

  function tap(line: Line): void {
    const { studentId, pupil } = line;
    const before = lastTap.current;
    lastTap.current = { studentId, at: performance.now() };
    if (before.studentId === studentId && lastTap.current.at - before.at < SETTLE_MS) return;
    const answer = !pupil.isSought && plainAnswer(line, run, side);
    if (answer) acts.tick(pupil, answer);
    else setOpen({ studentId });
  }

  function end(): void {
    if (aboard.length > 0) acts.tryToEnd(run.id);
    setOpen({ sheet: 'end' });
  }

  // Those who never got on come last, for a phone that has taken over without a signal.
  const shown = side === 'on' ? lines : lines.filter(({ hasRidden }) => hasRidden);
  const rest = { id: 'rest', lines: lines.filter((line) => !shown.includes(line)) };
  const stops = [...byStop(shown, bus, run), ...(rest.lines.length > 0 ? [rest] : [])];
  const next = direction === 'home' ? t('Leave school') : t('Reached school');
  return (
    <>
      <Steady shows={[side, open.sheet, open.studentId].join()}>
        <div className="grid grid-cols-1 gap-3">
          <RunHead {...{ bus, run, acts }} timeZone={school.timeZone} onOpen={setOpen} />
          {run.triedAt && aboard.length > 0 && (
            <Notice tone="danger" title={stillAboard(aboard.length)}>
              <p className="font-semibold">{listed(aboard.map(({ pupil }) => pupil.name))}</p>
              {afterAttempt(aboard, isAttemptWaiting(waiting, run.id))}
            </Notice>
          )}
          <SideSwitch value={side} onChange={askFor} />
        </div>
        <StopLists
          {...{ stops, direction }}
          onTap={tap}
          onMore={({ studentId }) => setOpen({ studentId })}
        />
        <div className="grid gap-2 py-4 sm:grid-cols-3">
          <Button variant="secondary" icon={UserPlus} onClick={() => setOpen({ sheet: 'add' })}>
            {t('Add a child')}
          </Button>
          <ReportLink />
          <Button variant="quiet" icon={List} onClick={onShowDay}>
            {t("Today's runs")}
          </Button>
        </div>
        <div className="sticky bottom-0 z-10 flex flex-col max-md:-mb-4 max-md:*:mb-0">
          <WaitingStrip
            waiting={waiting}
            className="max-md:-mx-4"
            onOpen={() => setOpen({ sheet: 'waiting' })}
          />
          <ListBar tally={[t('{{count}} on the bus', { count: aboard.length })]} note={note}>
            <BigButton
              className="shrink-0"
              variant={side === 'off' && aboard.length > 0 ? 'secondary' : 'primary'}
              onClick={side === 'on' ? () => askFor('off') : end}
            >
              {side === 'on' ? next : t('End the run')}
            </BigButton>
          </ListBar>
        </div>
      </Steady>
      <RunDialogs
        {...{ bus, run, side, lines, acts, waiting, open, setOpen, phone: school.phone }}
        onLeave={() => turnTo('off')}
      />
    </>
  );
}
