import { type ReactElement, useState } from 'react';
import { t } from '#domain/language';
import { findByCard } from '#domain/safety/card';
import type { Run } from '#domain/safety/run';
import { Notice } from '../../../components/notice';
import { Scanner } from '../../../components/scanner/scanner';
import { pupilsOf, useDirectory } from '../report/directory';
import type { Bus } from './bus-now';
import { type Line, plainAnswer, type Side } from './lines';
import type { Acts } from './record';
import { RiderList } from './rider-list';
import { Sheet } from './sheet';

interface Props {
  bus: Bus;
  run: Run;
  side: Side;
  lines: Line[];
  acts: Acts;
  /** Opens the child's own sheet. */
  onOpen: (studentId: string) => void;
  onClose: () => void;
}

/** A card does what a tap on the child would. It hands nobody over, and ends no search. */
export function ScanDialog({ bus, run, side, lines, acts, onOpen, onClose }: Props): ReactElement {
  const directory = useDirectory().data;
  const [last, setLast] = useState<{ studentId?: string; warning?: string }>({});
  const shown = lines.filter(({ studentId }) => studentId === last.studentId);

  function read(text: string): 'good' | 'warn' | 'danger' {
    // The bus's list is the newer, so a card that was replaced does not work through the directory.
    const others = (directory ? pupilsOf(directory) : [])
      .map((pupil) => ({ ...pupil, studentId: pupil.id }))
      .filter(({ id }) => !bus.pupils.some((each) => each.studentId === id && each.custody));
    const pupil = findByCard([...bus.pupils, ...others], text);
    if (typeof pupil === 'string') {
      setLast({ warning: t('This card is not known. Tap the name instead.') });
      return 'danger';
    }
    const { studentId, name } = pupil;
    const line = lines.find((each) => each.studentId === studentId);
    if (!line) {
      const warning = t("{{name}} is not on this bus's list.", { name });
      if (side === 'on') acts.tick(pupil, { kind: 'boarded', byName: false, runId: run.id });
      setLast({ studentId, warning });
      return 'warn';
    }
    const answer = plainAnswer(line, run, side);
    if (answer) acts.tick(pupil, answer);
    setLast({ studentId });
    const isDone = line.standing === (side === 'on' ? 'aboard' : 'at-school');
    if (!line.pupil.isSought && (answer ?? isDone)) return 'good';
    onOpen(studentId);
    return line.pupil.isSought ? 'danger' : 'warn';
  }

  const title = side === 'on' ? t('Getting on') : t('Getting off');
  return (
    <Sheet
      title={title}
      description={t('Hold each card in front of the camera.')}
      onClose={onClose}
    >
      <Scanner onScan={read} instead={t('Tap the name instead.')} isShort />
      <div aria-live="polite" className="grid min-h-16 gap-2">
        {last.warning && <Notice tone="warn">{last.warning}</Notice>}
        {shown.length > 0 && (
          <RiderList
            label={t('Last card')}
            lines={shown}
            direction={run.direction}
            onTap={({ studentId }) => onOpen(studentId)}
          />
        )}
      </div>
    </Sheet>
  );
}
