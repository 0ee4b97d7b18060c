import { Clock, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { PupilDay } from '#contracts/attendance/marks';
import type { WhereaboutsView } from '#contracts/safety/sightings';
import { t } from '#domain/language';
import type { Status } from '#domain/marks';
import { statusWord } from '#domain/status-word';
import { STATUS_LOOK } from '../../components/status';
import { SOFT, SOLID } from '../../components/tones';
import { cx } from '../../lib/cx';
import { issuesPathOf } from '../../lib/paths';
import { formatMoment } from '../../lib/time';
import { type Answer, whereNow } from '../../areas/safety/whereabouts/where-now';

interface Props {
  name: string;
  day: PupilDay;
  timeZone: string;
  where: WhereaboutsView;
  /** The child is accounted for, and the issue waits only for the parent's Resolved. */
  toConfirm: boolean;
}

function headlineOf(status: Status, name: string): string {
  return {
    present: t('{{name}} is at school', { name }),
    late: t('{{name}} is at school', { name }),
    'on-duty': t('{{name}} is on school duty', { name }),
    'half-day': t('{{name}} has a half-day', { name }),
    absent: t('{{name}} is absent today', { name }),
    leave: t('{{name}} is on leave today', { name }),
    holiday: t('{{name}} has a holiday today', { name }),
  }[status];
}

function answerOf({ name, day, where, timeZone }: Props): Answer {
  const now = whereNow(name, where, timeZone);
  if (now) return now;
  if (day.planned && day.schoolStatus)
    return {
      ...STATUS_LOOK.leave,
      title: headlineOf('leave', name),
      text: t('The school accepted your leave note.'),
    };
  // Nobody is absent from a school that is closed, whatever was marked before it closed.
  const isExcused =
    day.closure && !day.missing && (day.schoolStatus === 'absent' || day.schoolStatus === 'leave');
  // A "present" that was marked ahead saw nobody.
  const isUnseen =
    (day.schoolStatus === 'present' || day.schoolStatus === 'late') &&
    where.standing !== 'at-school';
  if (day.schoolStatus && !isExcused && !isUnseen) {
    const at = day.history.findLast(
      ({ side, action }) => side === 'school' && action === 'marked',
    )?.at;
    const status = statusWord(day.schoolStatus);
    return {
      ...STATUS_LOOK[day.schoolStatus],
      title: headlineOf(day.schoolStatus, name),
      text: at
        ? t('Marked {{status}} by the school at {{time}}.', {
            status,
            time: formatMoment(at, timeZone, day.date),
          })
        : t('Marked {{status}} by the school.', { status }),
    };
  }
  if (day.closure)
    return { tone: 'info', icon: Sun, title: t('School is closed today'), text: day.closure };
  if (where.standing === 'no-school')
    return {
      tone: 'info',
      icon: Sun,
      title: t('No register is expected today'),
      text: t('It is not a school day for {{name}}.', { name }),
    };
  return {
    tone: 'brand',
    icon: Clock,
    title: t('The register is not taken yet'),
    text: t('The moment the teacher marks {{name}}, you will see it here.', { name }),
  };
}

/** Where is my child? */
export function TodaysAnswer(props: Props): ReactElement {
  const { tone, icon: Icon, title, text } = answerOf(props);
  return (
    <section
      aria-label={t('Today')}
      aria-live="polite"
      className={cx('flex items-center gap-3 rounded-2xl border p-3 md:gap-4 md:p-7', SOFT[tone])}
    >
      <span
        className={cx(
          'grid size-11 shrink-0 place-items-center rounded-full md:size-16',
          SOLID[tone],
        )}
      >
        <Icon size={28} strokeWidth={2.5} />
      </span>
      <div className="min-w-0">
        <h2 className="text-lg leading-tight font-bold md:text-3xl">{title}</h2>
        <p className="leading-tight text-ink md:leading-snug">
          {text}{' '}
          {props.where.standing === 'missing' && (
            <Link to={issuesPathOf('parent')} className="link">
              {t('Answer now')}
            </Link>
          )}
          {props.toConfirm && props.where.standing !== 'missing' && (
            <Link to={issuesPathOf('parent')} className="link">
              {t('Confirm that all is well')}
            </Link>
          )}
        </p>
      </div>
    </section>
  );
}
