import { Bus as BusIcon, Check, School, Undo2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import type { Run } from '#domain/safety/run';
import { Notice } from '../../../components/notice';
import { ReportLink } from '../../attendance/marks/report-link';
import { Photo } from '../../school/custody/photo';
import { HandOver } from './hand-over';
import { type Line, type Side, ticksToUndo } from './lines';
import type { Acts, Answer } from './record';
import { BigButton, Sheet } from './sheet';
import { Standing } from './wording';

interface Props {
  line: Line;
  run: Run;
  side: Side;
  busName: string;
  /** The school's. */
  phone: string;
  acts: Acts;
  onClose: () => void;
}

/** Every answer about one child. */
export function RiderDialog(props: Props): ReactElement {
  const { line, run, acts, onClose } = props;
  const { pupil } = line;
  const { name, custody, isSought } = pupil;
  const toUndo = ticksToUndo(line);
  function answer(...answers: Answer[]): void {
    acts.tick(pupil, ...answers);
    onClose();
  }

  return (
    <Sheet title={name} description={pupil.className || t('Not on the list')} onClose={onClose}>
      <div className="flex items-center justify-between gap-3">
        <Photo id={custody?.photoId ?? null} name={name} size="md" />
        {line.standing !== 'waiting' && (
          <span className="flex w-28">
            <Standing line={line} direction={run.direction} />
          </span>
        )}
      </div>
      {isSought ? <Sought {...props} answer={answer} /> : <Answers {...props} answer={answer} />}
      {toUndo.length > 0 && (
        <BigButton
          variant="secondary"
          icon={Undo2}
          onClick={() => {
            acts.undo(toUndo);
            onClose();
          }}
        >
          {t('Undo: ticked by mistake')}
        </BigButton>
      )}
      {!isSought && <ReportLink studentId={pupil.studentId} />}
    </Sheet>
  );
}

type AnswerProps = Props & { answer: (...answers: Answer[]) => void };

/** Only this answer, with the child's name and face, ends a search. */
function Sought({ line, run, side, busName, answer }: AnswerProps): ReactElement {
  const { name } = line.pupil;
  const runId = run.id;
  const isGettingOff = side === 'off' && run.direction === 'to-school';
  const found: Answer[] = isGettingOff
    ? [{ kind: 'seen', byName: true, runId }]
    : [
        { kind: 'seen', byName: true, place: busName },
        { kind: 'boarded', byName: false, runId },
      ];
  return (
    <>
      <Notice tone="danger" title={t('{{name}} is being searched for', { name })}>
        {t('Say yes only if you can see this child now. It ends the search.')}
      </Notice>
      <BigButton icon={Check} onClick={() => answer(...found)}>
        {isGettingOff
          ? t('Yes, {{name}} is here', { name })
          : t('Yes, {{name}} is on the bus', { name })}
      </BigButton>
      {line.standing === 'waiting' && (
        <BigButton
          variant="alarm"
          icon={X}
          onClick={() => answer({ kind: 'not-seen', byName: true, runId })}
        >
          {t('Not seen')}
        </BigButton>
      )}
    </>
  );
}

function Answers({ line, run, side, phone, answer }: AnswerProps): ReactElement {
  const { standing, pupil } = line;
  const isHome = run.direction === 'home';
  const isAboard = standing === 'aboard';
  const isWaiting = standing === 'waiting';
  const say = (kind: Answer['kind'], to?: string): void => {
    const adult = pupil.custody?.adults.find(({ id }) => id === to);
    const toName = adult && (adult.name || t('Guardian'));
    answer({ kind, to, toName, runId: run.id, byName: kind !== 'boarded' });
  };
  // After a take-over with no signal, this phone does not know who got on.
  const mayGetOff = isAboard || (isWaiting && (isHome || side === 'off'));
  const handOver = isHome && (mayGetOff || standing === 'at-school') && (
    <HandOver pupil={pupil} phone={phone} onHandOver={(to) => say('released', to)} />
  );
  const atSchool = isAboard ? t('Taken back to school') : t('Stays at school');
  return (
    <>
      {isAboard && handOver}
      {!isAboard && standing !== 'released' && (
        <BigButton icon={BusIcon} onClick={() => say('boarded')}>
          {t('Got on the bus')}
        </BigButton>
      )}
      {(mayGetOff || (isHome && standing === 'not-seen')) && (
        <BigButton variant="secondary" icon={School} onClick={() => say('seen')}>
          {isHome ? atSchool : t('Got off at school')}
        </BigButton>
      )}
      {isWaiting && (
        <BigButton variant="alarm" icon={X} onClick={() => say('not-seen')}>
          {isHome ? t('Not seen') : t('Not at the stop')}
        </BigButton>
      )}
      {!isAboard && handOver}
    </>
  );
}
