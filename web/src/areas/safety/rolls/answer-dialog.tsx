import { Check, X } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { Dialog } from '../../../components/dialog';
import { TextField } from '../../../components/field';
import { ReportLink } from '../../attendance/marks/report-link';
import { BarredAdults, CollectorChoice } from '../../school/custody/custody-adults';
import type { Answer, Line } from './answers';
import { TakenByBarred } from './taken-by-barred';

interface Props {
  line: Line;
  title: string;
  isHomeTime: boolean;
  /** With no answer, it takes back the tap. */
  onChoose: (answer?: Answer) => void;
  onClose: () => void;
}

const PLACES = [t('Sick room'), t('Library'), t('Office')];

/** Every answer about one pupil, each a single tap. */
export function AnswerDialog({ line, title, isHomeTime, onChoose, onClose }: Props): ReactElement {
  const { row, answer, from } = line;
  const { custody } = row;
  const [place, setPlace] = useState('');
  // Arrow keys pass through the adults in turn, and must not close the dialog at the first.
  const isPointing = useRef(false);
  function pick(chosen?: Answer): void {
    onChoose(chosen);
    onClose();
  }

  return (
    <Dialog
      title={row.name}
      description={t('The answer is saved with the roll.')}
      onClose={onClose}
    >
      <div className="grid auto-cols-fr grid-flow-col gap-2">
        <Button variant="secondary" icon={Check} onClick={() => pick({ kind: 'seen' })}>
          {isHomeTime ? t('Stays back') : t('Here')}
        </Button>
        {row.standing === 'expected' && (
          <Button variant="secondary" icon={X} onClick={() => pick({ kind: 'not-seen' })}>
            {t('Not seen')}
          </Button>
        )}
      </div>
      <form
        className="flex items-end gap-2 *:first:flex-1"
        onSubmit={(event) => {
          event.preventDefault();
          if (place.trim()) pick({ kind: 'seen', place: place.trim() });
        }}
      >
        <TextField
          label={t('Elsewhere in the school: where?')}
          maxLength={100}
          value={place}
          onChange={setPlace}
        />
        <Button type="submit" variant="secondary" disabled={!place.trim()}>
          {t('Done')}
        </Button>
      </form>
      <div className="grid grid-cols-3 gap-2 *:px-1">
        {PLACES.map((each) => (
          <Button
            key={each}
            variant="secondary"
            onClick={() => pick({ kind: 'seen', place: each })}
          >
            {each}
          </Button>
        ))}
      </div>
      <BarredAdults custody={custody} />
      {row.standing !== 'released' && (
        <div
          onPointerDown={() => (isPointing.current = true)}
          onKeyDown={() => (isPointing.current = false)}
        >
          <CollectorChoice
            custody={custody}
            offersAlone={isHomeTime && !custody.askOffice}
            value={from === 'tap' && answer?.kind === 'released' ? answer.to : null}
            onChange={(to) => (isPointing.current ? pick : onChoose)({ kind: 'released', to })}
          />
          <p className="mt-2 text-sm text-muted">{t('Anyone else must go to the office.')}</p>
        </div>
      )}
      <TakenByBarred row={row} title={title} onRecorded={() => pick()} />
      {row.standing !== 'missing' && <ReportLink studentId={row.studentId} />}
      {from === 'tap' && (
        <Button variant="quiet" onClick={() => pick()}>
          {t('Take back my answer')}
        </Button>
      )}
    </Dialog>
  );
}
