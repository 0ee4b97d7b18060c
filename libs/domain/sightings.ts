import type { Evidence } from './causes.js';
import { t } from './language.js';

// What a sighting says, and its wording in screens, timelines and messages.

export const SIGHTING_KINDS = [
  'boarded',
  'seen',
  'not-seen',
  'released',
  'gate-in',
  'gate-out',
] as const;
export type SightingKind = (typeof SIGHTING_KINDS)[number];

export function isTap(kind: string): boolean {
  return kind === 'gate-in' || kind === 'gate-out';
}

/** The rules that wait. Each is the source of the `not-seen` that Haazir records when its time is up. */
const TIMED_RULES = ['aboard', 'stop', 'closing', 'arrival'] as const;
export type TimedRule = (typeof TIMED_RULES)[number];

/**
 * `gate` is a guard's sighting, or a tap. `muster` and `drill` are a `seen` with no place that was
 * made during one. `trip-return` is a trip's count when it is back at school.
 */
export const SOURCES = [
  ...(['staff', 'roll', 'report', 'gate', 'guardian', 'muster', 'drill'] as const),
  ...(['bus', 'trip', 'trip-return'] as const),
  ...TIMED_RULES,
] as const;
export type Source = (typeof SOURCES)[number];

/** `met` is by a permitted adult whom the home-time roll did not name. `other` is one whom the office allowed. */
export const HANDED_TO = ['permitted', 'met', 'alone', 'other', 'barred'] as const;
export type HandedTo = (typeof HANDED_TO)[number];

export interface SightingWords {
  kind: SightingKind;
  source: Source;
  by: string;
  place: string | null;
  rollCall: string | null;
  handedTo: HandedTo | null;
  toName: string | null;
  /** The names of its bus and its trip, and which way the bus was going. */
  bus?: string | null;
  direction?: 'to-school' | 'home' | null;
  trip?: string | null;
}

export function describeSighting(name: string, sighting: SightingWords): string {
  switch (sighting.kind) {
    case 'boarded':
      return t('{{name}} boarded {{bus}}.', { name, bus: sighting.bus ?? '' });
    case 'gate-in':
      return t('{{name}} came in through the gate.', { name });
    case 'gate-out':
      return t('{{name}} went out through the gate.', { name });
    case 'released':
      return describeRelease(name, sighting);
    case 'not-seen':
      return describeNotSeen(name, sighting);
    case 'seen':
      return describeSeen(name, sighting);
  }
}

function describeSeen(name: string, sighting: SightingWords): string {
  const { source, by, place, rollCall, bus, direction, trip } = sighting;
  if (bus && direction === 'to-school')
    return t('{{name}} reached school on {{bus}}.', { name, bus });
  if (trip && source === 'trip-return')
    return t('{{name}} came back to school from the trip “{{trip}}”.', { name, trip });
  if (source === 'muster') return t('{{by}} counted {{name}} at the muster.', { by, name });
  if (place) return t('{{by}} saw {{name}}: {{place}}.', { by, name, place });
  if (trip) return t('{{by}} counted {{name}} on the trip “{{trip}}”.', { by, name, trip });
  return rollCall
    ? t('{{by}} counted {{name}} at the roll call “{{rollCall}}”.', { by, name, rollCall })
    : t('{{by}} saw {{name}} at school.', { by, name });
}

function describeNotSeen(name: string, sighting: SightingWords): string {
  const { source, by, rollCall, bus, direction, trip } = sighting;
  if (source === 'report') return t('{{by}} reported {{name}} missing.', { by, name });
  if (source === 'aboard' || source === 'stop' || source === 'closing')
    return describeRule(name, source, bus ?? '');
  if (source === 'arrival')
    return t('{{name}} reached school, but has not been seen in class.', { name });
  if (bus && direction === 'to-school')
    return t('{{name}} was not there for {{bus}}.', { name, bus });
  if (trip) return t('{{by}} did not see {{name}} on the trip “{{trip}}”.', { by, name, trip });
  return rollCall
    ? t('{{by}} did not see {{name}} at the roll call “{{rollCall}}”.', { by, name, rollCall })
    : t('{{by}} looked for {{name}} and did not see them.', { by, name });
}

function describeRule(name: string, rule: Exclude<TimedRule, 'arrival'>, bus: string): string {
  if (rule === 'closing')
    return t('School is over, and nobody has recorded that {{name}} went home.', { name });
  return rule === 'aboard'
    ? t('{{name}} boarded {{bus}}, and nobody has recorded that they got off.', { name, bus })
    : t('{{name}} left for school, but was not at the stop for {{bus}}.', { name, bus });
}

function describeRelease(name: string, { source, by, handedTo, toName }: SightingWords): string {
  const to = toName ?? t('a guardian');
  if (source === 'guardian')
    return t('{{to}} said that {{name}} is with them, or with an adult they know.', { to, name });
  if (handedTo === 'alone') return t('{{by}} let {{name}} go home alone.', { by, name });
  if (handedTo === 'met') return t('{{by}} sent {{name}} home with family.', { by, name });
  return handedTo === 'barred'
    ? t('{{by}} recorded that {{name}} left with {{to}}, who is barred.', { by, name, to })
    : t('{{by}} handed {{name}} over to {{to}}.', { by, name, to });
}

export function describeEvidence(name: string, evidence: Evidence): string {
  const { cause, by, time, rollCall, place, lastSeen, bus, trip } = evidence;
  const ground = evidence.ground ?? (cause === 'gate' ? 'barred' : cause);
  switch (ground) {
    case 'barred': {
      const to = evidence.to ?? t('a guardian');
      return t('At {{time}} {{name}} left with {{to}}, who is barred.', { time, name, to });
    }
    case 'aboard':
    case 'stop':
    case 'closing':
      return describeRule(name, ground, bus ?? '');
    case 'gate-out':
      return t('At {{time}} {{name}} went out through the gate, with no pass.', { time, name });
    case 'absent':
    case 'arrival':
      return bus
        ? t('{{name}} reached school on {{bus}} at {{time}}, but is not in class.', {
            name,
            bus,
            time,
          })
        : t('{{name}} came in through the gate at {{time}}, but is not in class.', { name, time });
    case 'reported': {
      const reported = t('{{by}} reported {{name}} missing at {{time}}.', { by, name, time });
      const seen = [place, lastSeen].filter(Boolean).join(', ');
      return seen ? `${reported} ${t('Last seen: {{seen}}.', { seen })}` : reported;
    }
    default:
      if (trip)
        return t('{{name}} was not at the count on the trip “{{trip}}” at {{time}}.', {
          name,
          trip,
          time,
        });
      return rollCall
        ? t('{{name}} was not at the roll call “{{rollCall}}” at {{time}}.', {
            name,
            rollCall,
            time,
          })
        : t('{{by}} looked for {{name}} at {{time}} and did not see them.', { by, name, time });
  }
}
