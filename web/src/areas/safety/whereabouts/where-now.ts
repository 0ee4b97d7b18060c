import { Bus, Check, House, type LucideIcon, Search, Siren } from 'lucide-react';
import type { SightingView, WhereaboutsView } from '#contracts/safety/sightings';
import { t } from '#domain/language';
import { lastSightingOf } from '#domain/safety/last-sighting';
import type { Tone } from '../../../components/tones';
import { formatMoment } from '../../../lib/time';

export interface Answer {
  tone: Tone;
  icon: LucideIcon;
  title: string;
  text: string;
}

/** Where the child is, if there is more to say than the register's mark. */
export function whereNow(name: string, where: WhereaboutsView, timeZone: string): Answer | null {
  const { standing, checking, since, date, markedInAt, items } = where;
  const at = (instant: string | null): string =>
    instant ? formatMoment(instant, timeZone, date) : '';
  const last = lastSightingOf(where, items);
  const said = (item?: SightingView): string => (item ? `${at(item.at)}: ${item.text}` : '');
  if (checking)
    return { tone: 'info', icon: Search, title: t('The school is checking'), text: checking };
  if (standing === 'missing')
    return {
      tone: 'danger',
      icon: Siren,
      title: t('{{name}} is missing', { name }),
      text: t('Nobody has said where the child is.'),
    };
  if (standing === 'gone-home')
    return {
      tone: 'brand',
      icon: House,
      title: t('{{name}} has gone home', { name }),
      text: said(items.findLast(({ kind, voided }) => kind === 'released' && !voided)),
    };
  if (standing === 'left')
    return {
      tone: 'brand',
      icon: House,
      title: t('{{name}} has left school', { name }),
      text: said(last),
    };
  if (standing === 'on-trip')
    return {
      tone: 'info',
      icon: Bus,
      title: t('{{name}} is on a trip', { name }),
      text: said(last),
    };
  if (standing === 'on-the-way')
    return {
      tone: 'info',
      icon: Bus,
      title: t('The bus is late'),
      text: t('The school is expecting {{name}}.', { name }),
    };
  if (standing === 'on-bus') {
    const bus = items.findLast(({ kind, voided }) => kind === 'boarded' && !voided)?.bus ?? '';
    const text = t('On {{bus}} since {{time}}.', { bus, time: at(since) });
    return { tone: 'info', icon: Bus, title: t('{{name}} is on the bus', { name }), text };
  }
  if (standing === 'day-over')
    return {
      tone: 'brand',
      icon: House,
      title: t('School is over for today'),
      text: t('{{name}} was at school from {{time}}.', { name, time: at(since) }),
    };
  if (standing !== 'at-school' || !last) return null;
  const hasReached = items.some(
    (item) => item.at === since && (item.kind === 'gate-in' || item.direction === 'to-school'),
  );
  if (!hasReached && last.kind !== 'seen') return null;
  const came = hasReached
    ? t('Reached school at {{time}}.', { time: at(since) })
    : t('Since {{time}}.', { time: at(since) });
  const isNews =
    last.kind === 'seen' && last.at >= (markedInAt ?? '') && !(hasReached && last.at === since);
  const place = last.place ?? last.rollCall;
  const time = at(last.at);
  const seen = place
    ? t('Last seen at {{time}}: {{place}}.', { time, place })
    : t('Last seen at {{time}}.', { time });
  return {
    tone: 'good',
    icon: Check,
    title: t('{{name}} is at school', { name }),
    text: [came, isNews && seen].filter(Boolean).join(' '),
  };
}
