import { type ReactElement, useState } from 'react';
import { toast } from 'sonner';
import type { RollRow } from '#contracts/safety/rolls';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { Button } from '../../../components/button';
import { formatTime } from '../../../lib/time';
import { postSightings } from '../../attendance/offline/post-sightings';
import { ListBar, NotSent, Taken } from '../../attendance/pupil-list/list-bar';
import { PupilLine, PupilList } from '../../attendance/pupil-list/pupil-list';
import { useSteadyOrder } from '../../attendance/pupil-list/use-steady-order';
import { useTaps } from '../../attendance/pupil-list/use-taps';
import { AnswerDialog } from './answer-dialog';
import { type Answer, awaitsCollector, isOnRoll, type Line, lineOf, sightingsOf } from './answers';
import { ConfirmRoll } from './confirm-roll';
import type { Roll } from './queries';
import { Searches } from './searches';
import { AnswerBadge, remarkOf, tallyOf, warningOf } from './wording';
import { noteOwnReport } from '../live/missing-news';

interface Props {
  roll: Roll;
  rows: RollRow[];
  school: SchoolView;
  /** Whether it is the device's copy, for want of an answer from the server. */
  isKept: boolean;
}

function hintFor({ roll, school, isKept }: Props): string {
  if (roll.taken) {
    const time = formatTime(roll.taken.at, school.timeZone);
    return t('Taken by {{name}} at {{time}}.', { name: roll.taken.by, time });
  }
  if (roll.isWaiting) return t('Tap a pupil to add to the roll.');
  if (isKept) return t('Tap anyone not seen. The list may be out of date.');
  return roll.isHomeTime
    ? t('Saving sends them home. Tap anyone not seen.')
    : t('Everyone starts as here. Tap anyone not seen.');
}

export function RollSheet(props: Props): ReactElement {
  const { roll, rows, school } = props;
  const { classId, rollCallId, isHomeTime } = roll;
  const [taps, setTaps] = useTaps<Answer>(`${classId} ${school.today} ${rollCallId}`);
  const [openId, setOpenId] = useState<string | null>(null);
  const [confirming, setConfirming] = useState<Line[] | null>(null);
  const lines = useSteadyOrder(rows).map((row) => lineOf(row, roll, taps[row.studentId]));
  const listed = lines.filter(({ row }) => isOnRoll(row));
  const apart = lines.filter(({ row }) => !isOnRoll(row));
  const unsaved = lines.filter(({ from }) => from !== 'record');
  // Saving the home-time roll moves most of the class apart, where it still counts.
  const isSentHome = isHomeTime && roll.state === 'taken';
  const counted = lines.filter(
    ({ row, answer }) => answer ?? (isOnRoll(row) || (isSentHome && row.standing === 'released')),
  );
  const apartTitle = isSentHome ? t('Not at school now') : t('Not on this roll');
  const opened = lines.find(({ row }) => row.studentId === openId);
  const isOpen = unsaved.length > 0 || roll.state !== 'taken';
  const title = `${roll.className}, ${roll.name}`;

  const choose = (id: string, answer?: Answer): void => setTaps({ ...taps, [id]: answer });

  /** A second tap brings back the default, which is no answer by name. */
  function tap(line: Line): void {
    const { row, answer, from } = line;
    if (from === 'default' && !awaitsCollector(line, isHomeTime))
      choose(row.studentId, { kind: 'not-seen' });
    else if (from === 'tap' && answer?.kind === 'not-seen') choose(row.studentId);
    else setOpenId(row.studentId);
  }

  async function save(confirmed: Line[]): Promise<void> {
    const unseen = confirmed.filter(({ answer }) => answer?.kind === 'not-seen');
    for (const { row } of unseen) noteOwnReport(row.studentId);
    const { state } = await postSightings({
      title,
      roll: { classId, rollCallId },
      sightings: sightingsOf(confirmed),
      names: Object.fromEntries(confirmed.map(({ row }) => [row.studentId, row.name])),
    });
    setTaps({});
    setConfirming(null);
    if (unseen.length > 0) window.scrollTo(0, 0);
    else if (state === 'sent') toast.success(t('Roll saved'), { description: title });
  }

  function draw(line: Line): ReactElement {
    const { studentId, name, rollNo, standing } = line.row;
    const alert = standing === 'missing' ? 'danger' : 'warn';
    return (
      <PupilLine
        key={studentId}
        lead={rollNo}
        name={name}
        remark={remarkOf(line, isHomeTime)}
        alert={warningOf(line, isHomeTime) ? alert : undefined}
        badge={<AnswerBadge line={line} isHomeTime={isHomeTime} />}
        isAway={line.answer ? line.answer.kind === 'not-seen' : standing === 'missing'}
        onTap={() => tap(line)}
        more={{
          label: t('Other answers for {{name}}', { name }),
          onTap: () => setOpenId(studentId),
        }}
      />
    );
  }

  return (
    <>
      <Searches lines={listed} title={title} school={school} />
      <p className="mb-1.5 truncate text-sm text-muted md:text-base">{hintFor(props)}</p>
      {listed.length > 0 && (
        <PupilList label={t('Roll of {{title}}', { title })}>{listed.map(draw)}</PupilList>
      )}
      {apart.length > 0 && (
        <section className={listed.length > 0 ? 'md:[&_ul]:rounded-none' : undefined}>
          <div className="py-2.5 leading-tight md:px-3">
            <h2 className="font-bold">{apartTitle}</h2>
            <p className="text-sm text-muted">{t('Tap a pupil who is at school after all.')}</p>
          </div>
          <PupilList label={apartTitle}>{apart.map(draw)}</PupilList>
        </section>
      )}
      <ListBar
        tally={counted.length > 0 ? tallyOf(counted, isHomeTime) : [t('Nobody is at school')]}
        note={isOpen ? t('Not saved yet') : title}
      >
        {isOpen && (
          <Button className="shrink-0" onClick={() => setConfirming(unsaved)}>
            {t('Save roll')}
          </Button>
        )}
        {!isOpen && (roll.isWaiting ? <NotSent /> : <Taken>{t('Roll taken')}</Taken>)}
      </ListBar>
      {opened && (
        <AnswerDialog
          line={opened}
          title={title}
          isHomeTime={isHomeTime}
          onChoose={(answer) => choose(opened.row.studentId, answer)}
          onClose={() => setOpenId(null)}
        />
      )}
      {confirming && (
        <ConfirmRoll
          {...{ roll, title, timeZone: school.timeZone }}
          lines={confirming}
          onConfirm={() => save(confirming)}
          onClose={() => setConfirming(null)}
        />
      )}
    </>
  );
}
