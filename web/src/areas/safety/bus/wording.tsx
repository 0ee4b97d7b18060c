import { Bus as BusIcon, Check, House, type LucideIcon, School, Siren, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import type { RunStanding } from '#domain/safety/run';
import type { Direction } from '#domain/school/buses';
import { SOFT, SOLID, type Tone } from '../../../components/tones';
import { cx } from '../../../lib/cx';
import type { Bus } from './bus-now';
import type { Line } from './lines';
import type { Way } from './record';

export const WAY_ICONS: Record<Direction, LucideIcon> = { 'to-school': School, home: House };

/** "To school" or, on a bus that serves two shifts, "To school · Morning". */
export function nameOfWay({ shifts }: Bus, { direction, shiftId }: Way): string {
  const way = direction === 'home' ? t('Going home') : t('To school');
  const shift = shifts.length > 1 && shifts.find(({ id }) => id === shiftId)?.name;
  return shift ? `${way} · ${shift}` : way;
}

type Look = [label: string, tone: Tone, icon?: LucideIcon];

const LOOKS: Record<Exclude<RunStanding, 'waiting'>, Look> = {
  aboard: [t('On the bus'), 'brand', BusIcon],
  'at-school': [t('At school'), 'good', Check],
  released: [t('Gone home'), 'good', Check],
  'not-seen': [t('Not seen'), 'danger', X],
  'other-bus': [t('Other bus'), 'neutral'],
  'on-leave': [t('On leave'), 'neutral'],
  absent: [t('Absent'), 'neutral'],
  'gone-home': [t('Gone home'), 'neutral'],
  'on-trip': [t('On a trip'), 'neutral'],
};

function lookOf({ standing, pupil, tick }: Line, direction: Direction): Look | undefined {
  const isOwnWord = standing === 'aboard' || (standing === 'not-seen' && tick?.isHere);
  if (pupil.isSought && !isOwnWord) return [t('Missing'), 'danger', Siren];
  if (standing === 'not-seen' && direction === 'to-school') return [t('Not at stop'), 'warn', X];
  return standing === 'waiting' ? undefined : LOOKS[standing];
}

/** An empty ring until the child is ticked. Being aboard is the one solid colour, to be seen in sunlight. */
export function Standing({ line, direction }: { line: Line; direction: Direction }): ReactElement {
  const look = lookOf(line, direction);
  if (!look) {
    return (
      <span className="mr-6 size-10 rounded-full border-2 border-edge">
        <span className="sr-only">{t('Not ticked')}</span>
      </span>
    );
  }
  const [label, tone, Icon] = look;
  return (
    <span
      className={cx(
        'flex h-12 w-full shrink-0 flex-col items-center justify-center rounded-xl text-center text-sm leading-none font-bold',
        tone === 'brand' ? SOLID.brand : cx('border', SOFT[tone]),
      )}
    >
      {Icon && <Icon size={20} strokeWidth={2.5} className="mb-0.5" />}
      {label}
    </span>
  );
}

export function remarkOf(line: Line, direction: Direction): [string, ('warn' | 'danger')?] {
  const { pupil, tick, standing } = line;
  const isAlarm = tick?.kind === 'not-seen' || tick?.handedTo === 'barred';
  if (isAlarm && tick.isHere) return [t('Nobody has been told'), 'danger'];
  if (pupil.isSought) return [t('Being searched for'), 'danger'];
  if (tick?.kind === 'released') return [tick.toName ?? t('Goes home alone')];
  if (direction === 'home' && (standing === 'aboard' || standing === 'waiting')) {
    if (pupil.custody?.adults.some((adult) => adult.standing === 'barred'))
      return [t('An adult is barred'), 'warn'];
    if (pupil.custody?.askOffice) return [t('Ask the office'), 'warn'];
  }
  return [pupil.className];
}
