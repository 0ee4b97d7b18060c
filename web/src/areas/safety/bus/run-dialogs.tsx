import type { ReactElement } from 'react';
import type { RunView } from '#contracts/safety/runs';
import type { UnsentBatch } from '../../attendance/offline/device';
import { AddDialog } from './add-dialog';
import type { Bus } from './bus-now';
import { EndDialog, LeaveDialog } from './checks';
import { LateDialog } from './late-dialog';
import type { Line, Side } from './lines';
import type { Acts } from './record';
import { RiderDialog } from './rider-dialog';
import { ScanDialog } from './scan-dialog';
import { WaitingDialog } from './waiting';

/** A child's sheet opens over any other, which comes back when it closes. */
export interface Open {
  sheet?: 'leave' | 'end' | 'late' | 'add' | 'scan' | 'waiting';
  studentId?: string;
}

interface Props {
  bus: Bus;
  run: RunView;
  side: Side;
  lines: Line[];
  phone: string;
  acts: Acts;
  waiting: UnsentBatch[];
  open: Open;
  setOpen: (open: Open) => void;
  onLeave: () => void;
}

export function isAttemptWaiting(waiting: UnsentBatch[], runId: string): boolean {
  return waiting.some(
    ({ bus, step }) => bus?.runId === runId && step?.route === 'POST /runs/:id/attempts',
  );
}

export function RunDialogs(props: Props): ReactElement | null {
  const { bus, run, side, lines, phone, acts, waiting, open, setOpen, onLeave } = props;
  const { sheet } = open;
  const onClose = (): void => setOpen({});
  const onOpen = (studentId: string): void => setOpen({ sheet, studentId });
  const check = { direction: run.direction, onClose, onTap: (it: Line) => onOpen(it.studentId) };
  const line = lines.find(({ studentId }) => studentId === open.studentId);
  if (line) {
    return (
      <RiderDialog
        {...{ line, run, side, phone, acts, busName: bus.name }}
        onClose={() => setOpen({ sheet })}
      />
    );
  }

  switch (sheet) {
    case 'leave':
      return (
        <LeaveDialog
          {...check}
          lines={lines.filter(({ standing }) => standing === 'waiting')}
          onDone={onLeave}
          onCallOff={lines.some(({ tick }) => tick) ? undefined : () => setOpen({ sheet: 'end' })}
        />
      );
    case 'end':
      return (
        <EndDialog
          {...check}
          lines={lines.filter(({ standing }) => standing === 'aboard')}
          isUnsent={isAttemptWaiting(waiting, run.id)}
          onDone={() => {
            acts.end(run.id);
            onClose();
          }}
          onResume={() => {
            acts.resume(run.id);
            onClose();
          }}
        />
      );
    case 'add':
      return (
        <AddDialog
          onClose={onClose}
          onAdd={({ id: studentId, name }) => {
            const isListed = lines.some((each) => each.studentId === studentId);
            if (!isListed)
              acts.tick({ studentId, name }, { kind: 'boarded', byName: false, runId: run.id });
            setOpen(isListed ? { studentId } : {});
          }}
        />
      );
    case 'scan':
      return <ScanDialog {...{ bus, run, side, lines, acts, onOpen, onClose }} />;
    case 'late':
      return <LateDialog {...{ bus, acts, onClose }} way={run} />;
    case 'waiting':
      return <WaitingDialog {...{ waiting, phone, onClose }} />;
    default:
      return null;
  }
}
