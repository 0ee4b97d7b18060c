import { type ReactElement, useState } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import { t } from '#domain/language';
import { BackLink } from '../../../components/back-link';
import { Button } from '../../../components/button';
import { PageTitle } from '../../../components/page';
import { postSightings } from '../../attendance/offline/post-sightings';
import { ListBar } from '../../attendance/pupil-list/list-bar';
import { PupilLine, PupilList } from '../../attendance/pupil-list/pupil-list';
import { useTaps } from '../../attendance/pupil-list/use-taps';
import { Photo } from '../../school/custody/photo';
import { noteOwnReport } from '../live/missing-news';
import { ConfirmCount } from './confirm-count';
import {
  type Answer,
  type Count,
  countFor,
  COUNTS,
  isReturn,
  type Line,
  linesOf,
  sightingsOf,
  tappedAnswer,
} from './lines';
import { tripPath } from './paths';
import { PupilDialog } from './pupil-dialog';
import { type TripProps, WithTrip } from './with-trip';
import { COUNT_TITLES, LookBadge, lookOfLine, tallyOf, warningOf } from './wording';

const HINTS: Record<Count, string> = {
  out: t('Those with consent start as going. Tap anyone who is not here.'),
  again: t('Everyone starts as here. Tap anyone not seen.'),
  back: t('Everyone starts as here. Tap anyone not seen.'),
  home: t('Saving sends them home. Tap anyone not seen.'),
};

export default function CountPage(): ReactElement {
  return <WithTrip>{(props) => <AskedCount key={props.trip.id} {...props} />}</WithTrip>;
}

/** Which count it is stays as it was when the page opened, so that taps keep their meaning. */
function AskedCount(props: TripProps): ReactElement {
  const [search] = useSearchParams();
  const asked = COUNTS.find((each) => each === search.get('as'));
  const [count] = useState(() => countFor(props.trip.items, asked));
  return <CountSheet {...props} count={count} />;
}

function CountSheet(props: TripProps & { count: Count }): ReactElement {
  const { trip, school, isKept, count } = props;
  const navigate = useNavigate();
  const [taps, setTaps] = useTaps<Answer>(`${trip.id} ${count}`);
  const [openId, setOpenId] = useState<string>();
  const [confirming, setConfirming] = useState<Line[]>();
  const lines = linesOf(trip.items, count, taps);
  const opened = trip.items.find(({ studentId }) => studentId === openId);
  const title = COUNT_TITLES[count];
  const isNotNow = count === 'out' && (trip.date !== school.today || trip.state === 'cancelled');
  if ((isNotNow || lines.length === 0) && !confirming)
    return <Navigate to={tripPath(trip.id)} replace />;

  function tap({ row, answer, isTapped }: Line): void {
    // A pupil who waits for her collector to be named.
    if (!answer && row.standing === 'out') setOpenId(row.studentId);
    else setTaps({ ...taps, [row.studentId]: isTapped ? undefined : tappedAnswer(row, count) });
  }

  async function save(confirmed: Line[]): Promise<void> {
    for (const { row, answer } of confirmed)
      if (answer === 'not-seen') noteOwnReport(row.studentId);
    const { state } = await postSightings({
      title: `${trip.name}, ${title}`,
      sightings: sightingsOf(trip.id, count, confirmed),
      names: Object.fromEntries(confirmed.map(({ row }) => [row.studentId, row.name])),
    });
    setTaps({});
    if (state === 'sent') toast.success(t('Count saved'));
    void navigate(tripPath(trip.id), { replace: true });
  }

  function draw(line: Line): ReactElement {
    const { studentId, name, className, custody, whereabouts } = line.row;
    const warning = warningOf(line, count);
    const open = (): void => setOpenId(studentId);
    return (
      <PupilLine
        key={studentId}
        lead={<Photo id={custody.photoId} name={name} size="sm" />}
        name={name}
        remark={warning ?? className}
        alert={warning ? (whereabouts === 'missing' ? 'danger' : 'warn') : undefined}
        badge={<LookBadge look={lookOfLine(line, count)} />}
        isAway={line.answer ? line.answer === 'not-seen' : whereabouts === 'missing'}
        onTap={() => tap(line)}
        more={{ label: t('Other answers for {{name}}', { name }), onTap: open }}
      />
    );
  }

  const isEmpty = sightingsOf(trip.id, count, lines).length === 0;
  return (
    <>
      <BackLink to={tripPath(trip.id)} label={trip.name} />
      <PageTitle>{title}</PageTitle>
      <h1 className="text-xl font-bold md:text-3xl">{title}</h1>
      <p className="mb-2 text-sm leading-snug text-muted md:mb-4 md:text-base">{HINTS[count]}</p>
      <PupilList label={title}>{lines.map(draw)}</PupilList>
      <ListBar
        tally={tallyOf(lines.map((line) => lookOfLine(line, count)))}
        note={isKept ? t('No signal. The list may be out of date.') : t('Not saved yet')}
      >
        <Button className="shrink-0" disabled={isEmpty} onClick={() => setConfirming(lines)}>
          {t('Save count')}
        </Button>
      </ListBar>
      {opened && (
        <PupilDialog
          {...props}
          row={opened}
          isBack={isReturn(count)}
          onClose={() => setOpenId(undefined)}
        />
      )}
      {confirming && (
        <ConfirmCount
          count={count}
          lines={confirming}
          onConfirm={() => save(confirming)}
          onClose={() => setConfirming(undefined)}
        />
      )}
    </>
  );
}
