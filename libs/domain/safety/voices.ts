import type { Dispute } from '../statements.js';

/** A guardian who has spoken about a child. One known only from a phone call has just a name. */
export interface Voice {
  name: string;
  accountId?: string | null;
  contactId?: string | null;
  /** They marked the child present, and have not said so in a reply. */
  byMark?: boolean;
}

export interface Voices {
  /** Who said that the child left for school. */
  alarms: Voice[];
  /** Who has since said that all is well. */
  assurances: Voice[];
}

export const NO_VOICES: Voices = { alarms: [], assurances: [] };

/** Two accounts may share a contact, and a guardian may answer by link before having an account. */
export function isSamePerson(a: Voice, b: Voice): boolean {
  if (a.accountId && b.accountId) return a.accountId === b.accountId;
  if (a.contactId && b.contactId) return a.contactId === b.contactId;
  return !isKnown(a) && !isKnown(b) && a.name.toLowerCase() === b.name.toLowerCase();
}

function isKnown({ accountId, contactId }: Voice): boolean {
  return Boolean(accountId ?? contactId);
}

function without(voices: Voice[], voice: Voice): Voice[] {
  return voices.filter((each) => !isSamePerson(each, voice));
}

/** A new alarm outdates whatever was said before it. */
export function withAlarm({ alarms }: Voices, voice: Voice): Voices {
  return { alarms: [...without(alarms, voice), voice], assurances: [] };
}

export function withAssurance({ alarms, assurances }: Voices, voice: Voice, on = true): Voices {
  return { alarms, assurances: [...without(assurances, voice), ...(on ? [voice] : [])] };
}

/**
 * Those who said that the child left for school, and have not agreed that all is well. A name that
 * staff typed, such as "Her mother", may well be whoever marked the child present, so it answers
 * for a mark. It never answers for someone else's reply.
 */
function stillWorried({ alarms, assurances }: Voices): Voice[] {
  return alarms.filter(
    (alarm) =>
      !assurances.some((each) => isSamePerson(each, alarm) || (alarm.byMark && !isKnown(each))),
  );
}

export function disputeOf(voices: Voices): Dispute | null {
  const worried = stillWorried(voices).map(({ name }) => name);
  const safe = voices.assurances.map(({ name }) => name);
  return worried.length > 0 && safe.length > 0 ? { safe, worried } : null;
}
