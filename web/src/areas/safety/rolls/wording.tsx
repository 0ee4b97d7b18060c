import { Bus, Check, type LucideIcon, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RollRow } from '#contracts/safety/rolls';
import { t } from '#domain/language';
import { goesByBus } from '#domain/school/custody';
import { Badge } from '../../../components/badge';
import { STATUS_LOOK } from '../../../components/status';
import type { Tone } from '../../../components/tones';
import { awaitsCollector, type Line } from './answers';

interface Look {
  label: string;
  tone: Tone;
  icon?: LucideIcon;
}

const NOT_SEEN: Look = { label: t('Not seen'), tone: 'danger', icon: X };

function standingLook({ standing, whereabouts, search, schoolStatus }: RollRow): Look {
  if (standing === 'missing') return search ? { label: t('Missing'), tone: 'danger' } : NOT_SEEN;
  if (standing === 'on-bus') return { label: t('Bus'), tone: 'neutral', icon: Bus };
  if (standing === 'on-trip') return { label: t('On a trip'), tone: 'neutral' };
  if (whereabouts === 'left') return { label: t('Gone'), tone: 'neutral' };
  if (standing === 'released') return { label: t('Gone home'), tone: 'neutral' };
  const status = standing === 'on-leave' ? 'leave' : (schoolStatus ?? 'absent');
  return { label: STATUS_LOOK[status].label, tone: 'neutral' };
}

function lookOf({ row, answer }: Line, isHomeTime: boolean): Look {
  if (!answer) return standingLook(row);
  if (answer.kind === 'not-seen') return NOT_SEEN;
  if (answer.kind === 'released')
    return isHomeTime
      ? { label: t('Going'), tone: 'good', icon: Check }
      : { label: t('Collected'), tone: 'info' };
  if (answer.place) return { label: t('Elsewhere'), tone: 'info' };
  if (!isHomeTime) return { label: t('Here'), tone: 'good', icon: Check };
  return goesByBus(row.custody)
    ? { label: t('Bus'), tone: 'info', icon: Bus }
    : { label: t('Staying'), tone: 'warn' };
}

export function AnswerBadge(props: { line: Line; isHomeTime: boolean }): ReactElement {
  const { label, tone, icon } = lookOf(props.line, props.isHomeTime);
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}

function withWhom(to: string | null, name: string | null | undefined): string {
  if (to === 'alone') return t('Goes home alone');
  return to === 'met' ? t('Met by family') : t('With {{name}}', { name: name ?? t('a guardian') });
}

export function warningOf(line: Line, isHomeTime: boolean): string | undefined {
  const { standing, custody } = line.row;
  if (standing === 'missing' && line.answer) return t('Missing');
  if (awaitsCollector(line, isHomeTime))
    return custody.askOffice ? t('Ask the office') : t('Name the collector');
  const hasBar = custody.adults.some((adult) => adult.standing === 'barred');
  return isHomeTime && hasBar && standing !== 'released' ? t('An adult is barred') : undefined;
}

/** Where or with whom, or else what may explain an empty seat. */
function detailOf({ row, answer, from }: Line): string | undefined {
  if (answer?.kind === 'released')
    return withWhom(answer.to, row.custody.adults.find(({ id }) => id === answer.to)?.name);
  if (answer?.kind === 'seen' && answer.place) return answer.place;
  if (row.whereabouts === 'left') return t('Left by the gate');
  if (row.whereabouts === 'on-bus') return t('On the bus');
  if (row.standing === 'released') {
    const release = row.sightings.findLast(({ kind }) => kind === 'released');
    return release && withWhom(release.handedTo, release.toName);
  }
  if (!answer || from === 'record') return undefined;
  const place = row.sightings.at(-1)?.place;
  if (place) return t('Last seen: {{place}}', { place });
  if (row.schoolStatus && row.schoolStatus !== 'present' && row.schoolStatus !== 'late')
    return t('Register: {{status}}', { status: STATUS_LOOK[row.schoolStatus].label.toLowerCase() });
  if (row.schoolStatus || !row.parentStatus || row.parentStatus === 'present') return undefined;
  return t('Parent: {{status}}', { status: STATUS_LOOK[row.parentStatus].label.toLowerCase() });
}

export function remarkOf(line: Line, isHomeTime: boolean): string {
  return [warningOf(line, isHomeTime), detailOf(line)].filter(Boolean).join(' · ');
}

/** Such as "38 here" and "1 not seen". */
export function tallyOf(lines: Line[], isHomeTime: boolean): string[] {
  const labels = lines.map((line) => lookOf(line, isHomeTime).label.toLowerCase());
  return [...new Set(labels)]
    .map((label) => ({ label, count: labels.filter((each) => each === label).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ label, count }) => `${count}\u00A0${label}`);
}
