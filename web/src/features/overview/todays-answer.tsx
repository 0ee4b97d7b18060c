import { Clock, type LucideIcon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { PupilDay } from '#contracts/attendance';
import type { Status } from '#domain/marks';
import { STATUS_LOOK } from '../../components/status';
import { SOFT, SOLID, type Tone } from '../../components/tones';
import { cx } from '../../lib/cx';
import { formatMoment } from '../../lib/time';

interface Props {
  name: string;
  day: PupilDay;
  timeZone: string;
  /** No register is expected for this child today. */
  dayOff: boolean;
  /** The child is accounted for, and the issue waits only for the parent's Resolved. */
  toConfirm: boolean;
}

const SAYS: Record<Status, string> = {
  present: 'is at school',
  late: 'is at school',
  'on-duty': 'is on school duty',
  'half-day': 'has a half-day',
  absent: 'is absent today',
  leave: 'is on leave today',
  holiday: 'has a holiday today',
};

function answerOf({ name, day, timeZone, dayOff }: Props): {
  tone: Tone;
  icon: LucideIcon;
  title: string;
  text: string;
} {
  if (day.schoolStatus) {
    const at = day.history.findLast(
      ({ side, action }) => side === 'school' && action === 'marked',
    )?.at;
    const when = at ? ` at ${formatMoment(at, timeZone, day.date)}` : '';
    return {
      ...STATUS_LOOK[day.schoolStatus],
      title: `${name} ${SAYS[day.schoolStatus]}`,
      text: `Marked ${day.schoolStatus} by the school${when}.`,
    };
  }
  if (day.closure)
    return { tone: 'info', icon: Sun, title: 'School is closed today', text: day.closure };
  if (dayOff)
    return {
      tone: 'info',
      icon: Sun,
      title: 'No register is expected today',
      text: `It is not a school day for ${name}.`,
    };
  return {
    tone: 'brand',
    icon: Clock,
    title: 'The register is not taken yet',
    text: `The moment the teacher marks ${name}, you will see it here.`,
  };
}

/** Is my child at school? */
export function TodaysAnswer(props: Props): ReactElement {
  const { tone, icon: Icon, title, text } = answerOf(props);
  return (
    <section
      aria-label="Today"
      aria-live="polite"
      className={cx('flex items-center gap-4 rounded-2xl border p-4 md:p-7', SOFT[tone])}
    >
      <span
        className={cx(
          'grid size-12 shrink-0 place-items-center rounded-full md:size-16',
          SOLID[tone],
        )}
      >
        <Icon size={28} strokeWidth={2.5} />
      </span>
      <div className="min-w-0">
        <h2 className="text-xl leading-tight font-bold md:text-3xl">{title}</h2>
        <p className="leading-snug text-ink">
          {text}{' '}
          {props.toConfirm && (
            <Link to="/parent-dashboard/issues" className="link">
              Confirm that all is well
            </Link>
          )}
        </p>
      </div>
    </section>
  );
}
