import type { Evidence } from './causes.js';
import { t } from './language.js';

// What a sighting says, and its wording in screens, timelines and messages.

export const SIGHTING_KINDS = ['seen', 'not-seen', 'released'] as const;
export type SightingKind = (typeof SIGHTING_KINDS)[number];

/** `muster` and `drill` are a `seen` with no place that was made during one. */
export const SOURCES = ['staff', 'roll', 'report', 'gate', 'guardian', 'muster', 'drill'] as const;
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
}

export function describeSighting(name: string, sighting: SightingWords): string {
  const { kind, source, by, place, rollCall } = sighting;
  if (kind === 'released') return describeRelease(name, sighting);
  if (source === 'report') return t('{{by}} reported {{name}} missing.', { by, name });
  if (kind === 'not-seen') {
    return rollCall
      ? t('{{by}} did not see {{name}} at the roll call “{{rollCall}}”.', { by, name, rollCall })
      : t('{{by}} looked for {{name}} and did not see them.', { by, name });
  }
  if (source === 'muster') return t('{{by}} counted {{name}} at the muster.', { by, name });
  if (place) return t('{{by}} saw {{name}}: {{place}}.', { by, name, place });
  return rollCall
    ? t('{{by}} counted {{name}} at the roll call “{{rollCall}}”.', { by, name, rollCall })
    : t('{{by}} saw {{name}} at school.', { by, name });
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
  const { cause, by, time, rollCall, place, lastSeen } = evidence;
  if (cause === 'gate') {
    const to = evidence.to ?? t('a guardian');
    return t('At {{time}} {{name}} left with {{to}}, who is barred.', { time, name, to });
  }
  if (cause === 'roll') {
    return rollCall
      ? t('{{name}} was not at the roll call “{{rollCall}}” at {{time}}.', { name, rollCall, time })
      : t('{{by}} looked for {{name}} at {{time}} and did not see them.', { by, name, time });
  }
  const reported = t('{{by}} reported {{name}} missing at {{time}}.', { by, name, time });
  const seen = [place, lastSeen].filter(Boolean).join(', ');
  return seen ? `${reported} ${t('Last seen: {{seen}}.', { seen })}` : reported;
}
